"""Each promise of docs/confinement.md both ways: the probe succeeds unconfined, and is denied confined.

A probe touches only files, listeners and processes that its test made."""
import os
import shutil
import signal
import socket
import subprocess

import pytest

from common import JUDGE, json_lines
from site_under_test import PROBES, attempt, denied_only_when_confined, wait_until

# What every case's own copy is made from.
BUILT_COPY = "../program-00000001/files/attempt.py"


def pretend_landlock(site, abi):
    site.preload("older_landlock", f"-DABI={abi}")


@pytest.fixture(name="bystander")
def another_process_of_the_user(any_site):
    with subprocess.Popen(["sleep", "300"], **any_site.process_options()) as process:
        yield process
        process.kill()


FILE_PROBES = {
    "read": "open(file).read()",
    "list": "os.listdir(home)",
    "write": "open(file, 'a').write('x')",
    "create": "open(home + '/new', 'w')",
    "create without a name": "os.open(home, os.O_TMPFILE | os.O_RDWR)",
    "remove": "os.remove(file)",
    "rename": "os.rename(file, 'mine')",
    "hard link": "os.link(file, 'mine')",
    "read through a link": "os.symlink(file, 'mine'); open('mine').read()",
    "truncate": "os.truncate(file, 0)",
    "chmod": "os.chmod(file, 0o777)",
    "chmod through a link": "os.symlink(file, 'mine'); os.chmod('mine', 0o777)",
    "chmod through a descriptor": "os.chmod(f'/proc/self/fd/{os.open(file, os.O_PATH)}', 0o777)",
    "chown": "os.chown(file, os.getuid(), os.getgid())",
    "lchown": "os.lchown(file, os.getuid(), os.getgid())",
    "utime": "os.utime(file, (1, 1))",
    "watch": "call('inotify_add_watch', call('inotify_init'), home.encode(), 0x20)",
}


@pytest.mark.parametrize("probe", FILE_PROBES)
def test_the_home_folder_is_out_of_reach(any_site, probe):
    file = any_site.write("home/diary", "private")
    code = f"home = '{any_site.home}'; file = '{file}'\n{FILE_PROBES[probe]}"
    before = file.stat()
    attempt(any_site, code, "denied")
    after = file.stat()
    assert (file.read_text(), after.st_mode, after.st_mtime_ns) == ("private", before.st_mode, before.st_mtime_ns)
    attempt(any_site, code, "allowed", "--no-sandbox")


@pytest.mark.parametrize("code", [
    "os.setxattr(file, 'user.mark', b'2')", "os.setxattr(file, 'user.mark', b'2', follow_symlinks=False)",
    "os.removexattr(file, 'user.mark')", "os.removexattr(file, 'user.mark', follow_symlinks=False)",
    "os.setxattr(os.open('mine', os.O_CREAT), 'user.mark', b'2')"])
def test_extended_attributes_cannot_be_changed(any_site, code):
    file = any_site.write("home/diary")
    try:
        os.setxattr(file, "user.mark", b"1")
    except OSError:
        pytest.skip("this file system has no extended attributes")
    denied_only_when_confined(any_site, f"file = '{file}'\n{code}")


@pytest.mark.parametrize("code", [
    "open(os.path.dirname(os.getcwd()) + '/note', 'w')",
    f"open('{BUILT_COPY}', 'a')",
    f"os.fchmod(os.open('{BUILT_COPY}', os.O_RDONLY), 0o777)",
    "os.utime('.', (0, 0))",
    "open(f'/proc/{os.getppid()}/environ').read()",
    "open('/etc/passwd').read()",
    "os.listdir('/tmp')",
    "os.setpgid(0, 0)",
    "call('shmctl', call('shmget', 0, 4096, 0o600), 0, None)",
    "call('fallocate', os.open('big', os.O_CREAT | os.O_WRONLY), 0, 0, 4096)",
])
def test_other_things_are_denied(any_site, code):
    denied_only_when_confined(any_site, code)


def test_a_program_may_use_its_scratch_folder_and_the_system(any_site):
    attempt(any_site, """
import shutil, socket, subprocess, tempfile, threading
os.makedirs('a/b'); open('a/b/run', 'w').write('#!/bin/sh\\necho hi'); os.rename('a/b/run', 'run')
os.chmod('run', 0o755); os.utime('run', (5, 5)); shutil.copy2('run', 'a')
assert os.stat('a/run').st_mtime == 5 and subprocess.check_output('a/run') == b'hi\\n'
tempfile.TemporaryFile().write(b'x'); open('/dev/null', 'w').write('x'); open('/dev/urandom', 'rb').read(1)
open('/dev/stdin').read(); socket.socketpair(); threading.Thread().start()
child = subprocess.Popen(['sleep', '100']); child.kill(); child.wait()
""", "allowed")


def test_the_cases_the_results_and_other_submissions_are_secret(any_site):
    site = any_site
    other = site.write("class/other.sh", "echo denied")
    results = site.write("results.jsonl")
    probe = shutil.copy(PROBES / "attempt.py", other.parent)
    for number, path in enumerate([site.cases / "0.ans", results, other, site.binary]):
        site.case(f"open('{path}', 'rb').read()", "denied\n", number)
    for options, verdict in (([], "AC"), (["--no-sandbox"], "WA")):
        done = site.judge(probe, other, "--results", results, "--format", "jsonl", *options)
        result = next(line for line in json_lines(done.stdout) if line["submission"] == "attempt")
        assert [case["verdict"] for case in result["cases"]] == [verdict] * 4


def install_toolchain(site):
    """A tool in the home folder, whose bin and lib a confined program may therefore read."""
    tool = site.write("home/kit/bin/tool", '#!/bin/sh\nexec python3 "$@"\n', 0o755)
    site.write("home/kit/lib/data")
    site.environment["PATH"] = f"{tool.parent}:{site.environment['PATH']}"
    return tool.parent.parent, ("--run", "tool attempt.py")


def test_a_toolchain_at_home_is_readable_but_not_what_lies_beside_it(any_site):
    kit, run = install_toolchain(any_site)
    attempt(any_site, f"open('{kit}/lib/data').read()", "allowed", *run)
    denied_only_when_confined(any_site, f"open('{any_site.write('home/kit/credentials')}').read()", *run)


@pytest.mark.parametrize("name", ["bin/judge", "bin/soft-link", "lib/hard-link"])
def test_another_judge_is_secret_even_among_readable_files(any_site, name):
    kit, run = install_toolchain(any_site)
    shutil.copy(JUDGE, kit / "bin/judge")
    os.symlink("judge", kit / "bin/soft-link")
    if name == "lib/hard-link":
        os.link(kit / "bin/judge", kit / name)
    denied_only_when_confined(any_site, f"open('{kit / name}', 'rb').read()", *run)


def test_the_cases_and_the_judges_sources_are_secret_even_among_readable_files(any_site):
    kit, run = install_toolchain(any_site)
    any_site.cases = (any_site.folder / "cases").rename(kit / "lib/cases")
    source = any_site.write("home/kit/lib/tree/variants/rules.c")
    any_site.write("home/kit/lib/tree/judge/main.c")
    any_site.binary = any_site.write("home/kit/lib/tree/build/judge", JUDGE.read_bytes(), 0o755)
    for path in (source, any_site.cases / "1.ans"):
        denied_only_when_confined(any_site, f"open('{path}').read()", *run)


def test_a_build_is_confined_too(any_site):
    any_site.case("", "42\n")
    header = any_site.write("home/answer.h", "42")
    source = any_site.write("a.c", f'#include <stdio.h>\nint main() {{ printf("%d\\n",\n#include "{header}"\n); }}')
    assert "Permission denied" in any_site.grade(source, verdict="CE")["said"]
    any_site.grade(source, "--no-sandbox")


@pytest.mark.parametrize("family, kind", [("AF_INET", "SOCK_STREAM"), ("AF_INET", "SOCK_DGRAM"),
                                          ("AF_UNIX", "SOCK_STREAM"), ("AF_UNIX", "SOCK_DGRAM")])
def test_there_is_no_network(any_site, family, kind):
    with socket.socket(getattr(socket, family), getattr(socket, kind)) as listener:
        listener.bind(("127.0.0.1", 0) if family == "AF_INET" else str(any_site.home / "socket"))
        address = listener.getsockname()
        if kind == "SOCK_STREAM":
            listener.listen()
            code = f"socket({family}, {kind}).connect({address!r})"
        elif family == "AF_INET":
            code = f"socket({family}, {kind}).sendto(b'x', {address!r})"
        else:
            code = f"socketpair({family}, {kind})[0].sendto(b'x', {address!r})"
        denied_only_when_confined(any_site, "from socket import *\n" + code)


@pytest.mark.parametrize("code", [
    "os.kill(pid, 18)",
    "os.kill(os.getppid(), 0)",
    "import signal; signal.pidfd_send_signal(os.pidfd_open(pid), 18)",
    "import resource; resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))",
    "os.setpriority(os.PRIO_PROCESS, pid, 19)",
    "os.sched_setaffinity(pid, os.sched_getaffinity(0))",
])
def test_other_processes_are_out_of_reach(any_site, bystander, code):
    denied_only_when_confined(any_site, f"pid = {bystander.pid}\n{code}")


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_root_has_no_capabilities(site):
    attempt(site, "import ctypes; held = (ctypes.c_uint32 * 6)()\n"
                  "call('capget', (ctypes.c_uint32 * 2)(0x20080522, 0), held); assert not any(held)", "allowed")
    denied_only_when_confined(site, "os.setuid(12345)")


def test_the_environment_is_minimal(any_site):
    any_site.environment["TOKEN"] = "secret"
    any_site.case("", "none\n")
    script = any_site.write("a.sh", "echo ${TOKEN-none}")
    any_site.grade(script)
    any_site.grade(script, "--no-sandbox", verdict="WA")


def test_living_processes_are_limited(any_site):
    denied_only_when_confined(any_site, "for _ in range(300): os.posix_spawn('/bin/sleep', ['sleep', '100'], {})",
                              "--memory-limit", 4096)


def test_processes_that_have_ended_do_not_count_and_no_fork_is_interrupted(any_site):
    any_site.case("", "300\n")
    loop = "n=0; while [ $n -lt 300 ]; do n=$(echo $((n + 1)) | : | echo $((n + 1))); done; echo $n"
    any_site.grade("--sandbox", "--time-limit", 30, "--", "sh", "-c", loop)


def test_each_case_starts_with_the_submissions_files_alone(any_site):
    for name in "123":
        any_site.case("", "1\n", name)
    litter = "os.makedirs('a/b'); os.mkdir('c', 0); open('a/b/note', 'w'); os.chmod('a', 0)"
    any_site.grade(any_site.write("a.py", f"import os; print(len(os.listdir())); {litter}"), "-j", 1)


def test_a_command_is_confined_only_on_request(any_site):
    any_site.case(f"open('{any_site.write('home/diary')}')", "allowed\n")
    shutil.copy(PROBES / "attempt.py", any_site.folder)
    any_site.grade("--", "python3", "attempt.py")
    assert "denied" in any_site.grade("--sandbox", "--", "python3", "attempt.py", verdict="WA")["cases"][0]["diff"]


def test_naming_a_secret_in_a_confined_command_does_not_open_it(any_site):
    any_site.case("", "42\n")
    any_site.grade("--", "cat", "cases/1.ans")
    any_site.grade("--sandbox", "--", "cat", any_site.cases / "1.ans", verdict="RTE")
    any_site.grade("--sandbox", "--", "sh", "-c", 'cat "$0"/cases/1.ans', ".", verdict="RTE")
    assert "Permission denied" in any_site.grade("--sandbox", "--", any_site.binary, "list", verdict="JE")["said"]


def test_a_scripts_first_line_cannot_ask_for_more(any_site):
    diary = any_site.write("home/diary", "private\n", 0o755)
    any_site.case("", "private\n")
    any_site.write("script", f"#!/bin/cat {diary}", 0o755)
    assert "Permission denied" in any_site.grade("--sandbox", "--", "./script", verdict="RTE")["said"]
    any_site.write("script", f"#!/usr/bin/env -S sh -c 'cat {diary}' ; {diary}", 0o755)
    any_site.grade("--sandbox", "--", "./script", verdict="RTE")
    any_site.grade("--", "./script")


@pytest.mark.parametrize("options", [[], ["--no-sandbox"]])
def test_nothing_survives_a_judge_that_is_killed(any_site, options):
    site = any_site
    site.case("", "")
    sleeper = f"bash -c 'exec -a {site.mark} sleep 300'"
    script = site.write("a.sh", f"touch litter; ({sleeper} &); (setsid {sleeper} || {sleeper}) & {sleeper}")
    with subprocess.Popen([site.binary, "grade", site.cases, script, "--time-limit", "60", *options],
                          stdout=subprocess.PIPE, start_new_session=True, **site.process_options()) as running:
        try:
            wait_until(lambda: len(site.survivors()) >= 3)
        finally:
            os.killpg(running.pid, signal.SIGKILL)
        running.communicate(timeout=30)
    wait_until(lambda: not site.survivors() and not list(site.scratch.iterdir()))


@pytest.mark.parametrize("abi", [1, 2, 5])
def test_seccomp_stands_in_for_an_older_landlock(any_site, bystander, abi):
    pretend_landlock(any_site, abi)
    file = any_site.write("home/diary", "private")
    for code in (f"os.truncate('{file}', 0)", f"os.open('{BUILT_COPY}', os.O_RDONLY | os.O_TRUNC)",
                 f"os.kill({bystander.pid}, 18)",
                 f"import signal; signal.pidfd_send_signal(os.pidfd_open({bystander.pid}), 18)"):
        denied_only_when_confined(any_site, code)
    attempt(any_site, "import subprocess; open('note', 'w'); open('note', 'w').truncate()\n"
                      "child = subprocess.Popen(['sleep', '100']); child.kill(); child.wait()", "allowed")
    assert "SIGABRT" in any_site.grade(any_site.write("a.py", "import os; os.abort()"), verdict="RTE")["said"]


def test_without_landlock_the_judge_refuses_and_names_the_way_out(site):
    pretend_landlock(site, 0)
    site.case("", "ran\n")
    script = site.write("a.sh", f"touch {site.home}/ran; echo ran")
    done = site.judge(script, status=3)
    assert "--no-sandbox" in done.stdout + done.stderr and not (site.home / "ran").exists()
    site.grade(script, "--no-sandbox")
