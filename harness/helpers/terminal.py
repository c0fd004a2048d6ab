"""A person at a pseudo-terminal, for the tests of the interactive games."""
import os
import pty
import re
import select
import signal
import subprocess

from common import JUDGE

PATIENCE_SECONDS = 60
COLOUR = re.compile(r"\033\[[0-9;]*m")


class Terminal:
    """Starts the judge. `seen` is all that it has shown, without colour; `raw` is the same as it was sent."""

    def __init__(self, *arguments, cwd):
        self.keyboard, device = pty.openpty()
        environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        # setsid makes it the controlling terminal, so that Ctrl-C and hanging up send their signals.
        self.process = subprocess.Popen(["setsid", "--ctty", JUDGE, *map(str, arguments)], stdin=device,
                                        stdout=device, stderr=device, cwd=cwd, env={**environment, "TERM": "xterm"})
        os.close(device)
        self.raw = b""
        self.ended = False

    @property
    def seen(self):
        return COLOUR.sub("", self.raw.decode(errors="ignore")).replace("\r\n", "\n")

    def read(self):
        """What is shown until the next prompt, or the end."""
        start = len(self.seen)
        while not self.ended and not re.search(r"(\)>|\)) $", self.seen[start:]):
            assert select.select([self.keyboard], [], [], PATIENCE_SECONDS)[0], f"no prompt after:\n{self.seen}"
            try:
                self.raw += os.read(self.keyboard, 65536)
            except OSError:
                self.ended = True
        return self.seen[start:]

    def wait_until_reading(self):
        """A signal ends a read only once that has begun."""
        with open(f"/proc/{self.process.pid}/stat") as stat:
            while stat.read().rpartition(")")[2].split()[0] != "S":
                stat.seek(0)

    def press(self, keys):
        self.wait_until_reading()
        os.write(self.keyboard, keys.encode())
        return self.read()

    def type(self, line):
        return self.press(line + "\n")

    def hang_up(self):
        self.wait_until_reading()
        os.close(self.keyboard)
        self.keyboard = None

    def status(self):
        return self.process.wait(PATIENCE_SECONDS)

    def close(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        if self.keyboard is not None:
            os.close(self.keyboard)
