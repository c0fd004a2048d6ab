"""No case sees what another has left, and what ran a hidden case shares nothing with what a student sees.

Each program tries to pass its input on, through files of its own submission, and prints what it has received."""
import tempfile
from pathlib import Path

import pytest

from own_python import MARKER, install_python

SECRETS = [str(number) for number in range(731001, 731005)]


def add_cases(site):
    """Visible ones run before and after the hidden ones."""
    for name, given in [("a", "1"), *((f"secret/{secret[-1]}", secret) for secret in SECRETS), ("z1", "2"),
                        ("z2", "3")]:
        site.case(given + "\n", "nothing\n", name)


@pytest.fixture(name="in_memory")
def site_whose_scratch_files_are_on_a_tmpfs(site):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        site.scratch = Path(folder)
        site.environment["TMPDIR"] = folder
        yield site


MAPS = """import mmap
with open("data", "r+b") as file, mmap.mmap(file.fileno(), 0) as held:
    before = held[:].strip()
    held[len(before):len(before) + 7] = input().encode().rjust(7, b"-")
print(before.decode() or "nothing")
"""


@pytest.mark.parametrize("start", [[], ["--cold"]], ids=["warm", "cold"])
def test_a_write_through_mmap_is_undone(in_memory, start):
    add_cases(in_memory)
    in_memory.grade(in_memory.tree("ada", {"main.py": MAPS, "data": " " * 999}), "-j", 1, *start)


# What a program does with its `number`, and how it finds that out later.
CHANNELS = {
    "a file": ("open('note', 'w').write(number)", "os.path.exists('note')"),
    "a file above": ("open('../note', 'w').write(number)", "os.path.exists('../note')"),
    "a file's text": ("open('data', 'a').write(number)", "open('data').read()"),
    "a link": ("os.symlink(number, 'note')", "os.path.lexists('note')"),
    "a mode": ("os.chmod('data', 0o711)", "os.stat('data').st_mode & 0o77"),
    "a time": ("os.utime('data', (int(number), os.stat('data').st_mtime))", "os.stat('data').st_atime < 1e6"),
    "the time of a reading": ("open('data').read()", "abs(os.stat('data').st_atime - time.time()) < 9999"),
    "the time of a reading of the original": (
        "os.listdir('large'); open('large/0').read(1)", "abs(os.stat('large/0').st_atime - time.time()) < 9999"),
    "a hint": ("fcntl.fcntl(os.open('data', 0), 1036, bytes([3] + 7 * [0]))",
               "any(fcntl.fcntl(os.open('data', 0), 1035, bytes(8)))"),
    "a module": ("sys.note = os.environ['NOTE'] = number", "hasattr(sys, 'note') or 'NOTE' in os.environ"),
    "a process that stays": ("lock = open('data'); fcntl.flock(lock, fcntl.LOCK_SH); os.fork() or time.sleep(20)",
                             "fcntl.flock(open('data'), fcntl.LOCK_EX | fcntl.LOCK_NB)"),
}


@pytest.mark.parametrize("channel", CHANNELS)
def test_no_case_finds_what_an_earlier_one_left(in_memory, channel):
    leave, find = CHANNELS[channel]
    add_cases(in_memory)
    source = ("import fcntl, os, sys, time\nnumber = input()\n"
              f"print('found' if {find} else 'nothing', flush=True)\n"
              f"try: {leave}\nexcept PermissionError: pass\n")
    files = {"src/main.py": source, "data": "", "other.txt": ""}
    if "large" in leave:
        files.update({f"large/{number}": "x" for number in range(2001)})
    in_memory.grade(in_memory.tree("ada", files), "-j", 1)


def test_shared_memory_and_system_v_carry_nothing(site):
    name, key = f"/dev/shm/{site.mark}", int(site.mark[:7], 16) + 1
    source = f"""import ctypes, os
libc = ctypes.CDLL(None)
try: open('{name}', 'x')
except PermissionError: pass
made = [libc.shmget({key}, 1, 0o3600), libc.semget({key}, 1, 0o3600), libc.msgget({key}, 0o3600)]
print('nothing' if made == [-1] * 3 and not os.path.exists('{name}') else 'found')
"""
    add_cases(site)
    site.grade(site.write("main.py", source))


def told(site, *arguments):
    """What the program, which is wrong, printed in the visible cases and in the hidden ones."""
    result = site.grade(*arguments, "--no-diagnose", verdict="WA")
    lines = [(case["name"], case["diff"].rstrip().rpartition("\n+")[2]) for case in result["cases"]]
    return [{line for name, line in lines if name.startswith("secret/") == hidden} for hidden in (False, True)]


@pytest.mark.parametrize("what", ["sys.started_as", "os.stat('.').st_ino"], ids=["server", "folder"])
def test_hidden_cases_have_their_own_server_and_folder(site, what):
    install_python(site, MARKER)
    add_cases(site)
    visible, hidden = told(site, site.write("main.py", f"import os, sys\nprint({what})"), "-j", 1)
    assert len(visible) == len(hidden) == 1 and visible != hidden


def test_hidden_cases_have_their_own_input_file_and_no_name_gives_another_away(site):
    add_cases(site)
    program = site.write("main.py", "import os, sys\nprint(sys.argv[1][-16:], os.getcwd()[-16:])")
    runs = [told(site, program, "--run", "python3 main.py {}", "-j", 1) for _ in range(2)]
    names = [name for run in runs for (line,) in run for name in line.split()]
    assert len(set(names)) == 8


def test_a_hidden_case_never_runs_beside_a_visible_one(site):
    add_cases(site)
    source = "import time\nstart = time.monotonic(); time.sleep(0.1); print(start, time.monotonic())"
    visible, hidden = ([[*map(float, line.split())] for line in lines]
                       for lines in told(site, site.write("main.py", source), "-j", 4))
    assert all(one[1] < other[0] or other[1] < one[0] for one in visible for other in hidden)


def test_an_interactive_hidden_case_has_its_own_folder(site):
    site.tree("cases", {"problem.yaml": "name: Folders\nvalidation: custom interactive\n",
                        "output_validators/tell/tell.py":
                            "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write(input())\nsys.exit(43)"})
    for name in ("sample/1", "secret/1", "secret/2"):
        site.case("", "", "data/" + name)
    result = site.grade(site.write("main.py", "import os\nprint(os.stat('.').st_ino)"), "-j", 1, verdict="WA")
    sample, *hidden = (case["judgeMessage"] for case in result["cases"] if "judgeMessage" in case)
    assert hidden and sample not in hidden


def test_the_diagnosis_never_runs_where_a_hidden_case_has(in_memory):
    site = in_memory
    site.tree("cases", {"exercise.yaml": "solution: solve.sh\ninput-pattern: '\\d+'\n", "solve.sh": "echo nothing"})
    add_cases(site)
    ada = site.tree("ada", {"main.py": MAPS.replace("print(", "print('wrong', "), "data": " " * 9999})
    site.judge(ada, "-j", 1, "--feedback-dir", site.folder / "feedback", status=1)
    feedback = "".join(path.read_text() for path in (site.folder / "feedback").iterdir())
    assert "wrong nothing" in feedback and not [secret for secret in SECRETS if secret in feedback]
