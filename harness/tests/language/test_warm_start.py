"""A warm start gives what a cold one does, and a case cannot reach its server.

WARM_PYTHON=PATH tries another interpreter than the one that runs the tests."""
import os
import re
import signal
import subprocess

import pytest

from awkward_python import COLD_PROGRAMS, PROGRAMS
from common import json_lines
from grading import apart_from_its_start
from own_python import MARKER, TELLER, install_python
from site_under_test import wait_until


def hand_in(site, programs):
    return [site.tree(f"class/{name}", files if isinstance(files, dict) else {"main.py": files})
            for name, files in programs.items()]


def outcomes(site, *arguments):
    done = site.judge("--format", "jsonl", "--no-diagnose", "--time-limit", 20, "--memory-limit", 200,
                      "--output-limit", 1, "-j", 1, *arguments)
    # Addresses are fixed, but are not those of a cold start.
    text = re.sub(r"0x[0-9a-f]+", "ADDRESS", done.stdout)
    return {result["submission"]: str(apart_from_its_start(result))
            for result in json_lines(text)}


@pytest.mark.parametrize("programs, start", [(PROGRAMS, "warm"), (COLD_PROGRAMS, "cold")], ids=["warm", "cold"])
def test_awkward_programs_do_what_they_do_from_a_cold_start(site, programs, start):
    install_python(site)
    for name in "12":
        site.case(f"input {name}\n", "", name)
    submitted = hand_in(site, programs)
    cold, usual = outcomes(site, "--cold", *submitted), outcomes(site, *submitted)
    assert set(cold) == set(programs)
    assert not [name for name in cold if re.search(r"warm\\n|'JE'|'CE'", cold[name])]
    assert not [name for name in usual if start == "warm" and usual[name].count("warm") < 2]
    assert not [(usual[name], cold[name]) for name in cold if usual[name].replace(start, "cold") != cold[name]]


def test_a_syntax_error_has_the_same_message(site):
    site.case("", "")
    program = site.write("slip.py", "import json\nprint(1\n")
    assert "SyntaxError" in site.grade(program, verdict="CE")["said"]
    assert outcomes(site, program) == outcomes(site, "--cold", program)


def printed(site, source, cases, *options):
    """The last line that the program prints in each case, which must start warm."""
    install_python(site)
    for name in range(cases):
        site.case("", "", name)
    result = site.grade(site.write("main.py", source), "--no-diagnose", *options, verdict="WA")
    assert all("+warm" in case["diff"] for case in result["cases"])
    return [case["diff"].rstrip().rpartition("\n+")[2] for case in result["cases"]]


def test_unseeded_numbers_differ_from_case_to_case(site):
    assert len(set(printed(site, "import random\nprint(random.getrandbits(64))", 5))) == 5


def test_addresses_are_the_same_in_every_case_and_on_every_slot(site):
    if subprocess.run(["setarch", "-R", "true"], capture_output=True).returncode:
        pytest.skip("this host does not let addresses be fixed")
    source = "print(hash(tuple(id(x) for x in [*map(bytes, range(600)), object(), [], (id,), 1e9 + id(id)])))"
    assert len(set(printed(site, source, 12, "-j", 2))) == 1


def test_the_start_counts_as_time_and_memory_in_every_case(site):
    install_python(site, "import time\nkept = b'x' * (50 << 20)\nwhile time.process_time() < 0.3: pass\n" + TELLER)
    site.case("", "warm\n")
    (case,) = site.grade(site.write("empty.py", "pass"), "--time-limit", 20)["cases"]
    assert case["cpuMs"] > 300 and case["wallMs"] > 300 and case["memoryKiB"] > 50 << 10
    site.grade("empty.py", "--time-limit", 0.25, "--no-diagnose", verdict="TLE")


def test_a_case_near_the_memory_limit_is_decided_by_a_cold_start(site):
    install_python(site)
    site.case("", "cold\n")
    program = site.write("large.py", "x = b'x' * (100 << 20)")
    (case,) = site.grade(program, "--cold")["cases"]
    site.grade(program, "--memory-limit", case["memoryKiB"] // 1024 + 2)
    site.grade(program, "--memory-limit", 200, "--no-diagnose", verdict="WA")
    site.grade(program, "--memory-limit", 50, "--no-diagnose", verdict="MLE")


START_UPS = {
    "prints": "import os; os.write(2, b'a notice')",
    "opens a file": "import os; os.open('/dev/null', 0)",
    "starts a thread": "import _thread, time; _thread.start_new_thread(time.sleep, (99,))",
    "writes a file": "import os; open('note', 'w').close()",
    "has its own sitecustomize first": "import sys, types; sys.modules['sitecustomize'] = types.ModuleType('own')",
}


@pytest.mark.parametrize("start_up", START_UPS)
def test_an_interpreter_that_starts_in_an_unusual_way_starts_cold(site, start_up):
    install_python(site, f"{START_UPS[start_up]}\n{TELLER}")
    site.case("1\n", "cold\n1\n")
    site.grade(site.write("echo.py", "print(input())"))


def test_exit_functions_of_the_installation_run(site):
    install_python(site, f"import atexit; atexit.register(print, 'last')\n{TELLER}")
    site.case("", "warm\nfirst\nlast\n")
    site.grade(site.write("main.py", "print('first')"))


def test_an_exercises_programs_get_their_arguments_and_keep_their_servers(site):
    install_python(site, MARKER)
    # The second run, which is to show that they repeat, has other hash seeds and so a new interpreter.
    tell = "import os, sys\nassert os.getpid() != sys.started_as or os.environ['PYTHONHASHSEED'] != '0'\n"
    site.tree("cases", {"exercise.yaml": "solution: solve.py\ngenerator: make.py\n",
                        "make.py": tell + "print(int(sys.argv[1]) % 1000)", "solve.py": tell + "print(input())"})
    site.case("1\n", "1\n")
    result = site.grade(site.write("copy.sh", "cat"), "--random", 20, "--seed", 1)
    assert result["passed"] == 21
    result = site.grade(site.write("one.sh", "echo 1"), "--random", 20, "--seed", 1, "--no-diagnose", verdict="WA")
    assert len({case.get("input") for case in result["cases"]}) > 10


# Calls are made through ctypes under another name, so that the program starts warm.
ATTEMPT = """import os, sys
server = sys.started_as
libc = __import__("ctypes").CDLL(None)
if server == os.getpid():
    print("no server")
else:
    try:
        print("reached" if {} >= 0 else "refused")
    except OSError:
        print("refused")
"""
REACHES = {
    "a signal": ("libc.kill(server, 0)", "no server"),
    "a signal to a thread": ("libc.tgkill(server, server, 0)", "no server"),
    "a signal to its group": ("libc.kill(-server, 0)", "no server"),
    "a signal through a descriptor": ("libc.syscall(424, libc.syscall(434, server, 0), 0, None, 0)", "no server"),
    "a signal through a file's owner": ("libc.fcntl(0, 8, server)", "no server"),
    "its memory": ("libc.process_vm_writev(server, None, 0, None, 0, 0)", "no server"),
    "its socket by number": ("libc.syscall(438, libc.syscall(434, server, 0), 0, 0)", "no server"),
    "its socket by name": ("os.open(f'/proc/{server}/fd/1', os.O_WRONLY)", "refused"),
    "its memory by name": ("os.open(f'/proc/{server}/mem', os.O_RDWR)", "refused"),
    "its entry in /proc": ("os.open(f'/proc/{server}/maps', os.O_RDONLY)", "refused"),
    "its limits": ("libc.prlimit(server, 0, None, None)", "refused"),
    "its group": ("libc.setpgid(0, server)", "refused"),
    "tracing": ("libc.ptrace(0x4206, server, 0, 0)", "refused"),
    "its code": ("os.open('../program-00000001/server/sitecustomize.py', os.O_WRONLY)", "refused"),
}


@pytest.mark.parametrize("way", REACHES)
def test_a_case_cannot_reach_its_server(any_site, way):
    """Where the call is stopped by running the case again from a cold start, there is then no server."""
    install_python(any_site, MARKER)
    call, outcome = REACHES[way]
    any_site.case("", "reached\n")
    any_site.grade(any_site.write("harmless.py", ATTEMPT.format("libc.getpgid(server)")))
    any_site.case("", outcome + "\n")
    any_site.grade(any_site.write("attempt.py", ATTEMPT.format(call)))


def start_sleeper(site):
    """The judge, and the ids of its supervisor, the server and the case, once that is asleep."""
    program = site.write(f"{site.mark}.py", "import time\nopen('awake', 'w')\ntime.sleep(int(input()))")
    site.case("3\n", "", "1")
    site.case("0\n", "", "2")
    judge = subprocess.Popen([site.binary, "grade", site.cases, program, "-j", "1", "--time-limit", "20"],
                             stdout=subprocess.DEVNULL, **site.process_options())
    wait_until(lambda: list(site.scratch.glob("*/*/awake")))
    (supervisor,) = children_of(judge.pid)
    server, case = children_of(supervisor)
    return judge, supervisor, server, case


def children_of(pid):
    """The oldest first."""
    return map(int, subprocess.check_output(["ps", "-o", "pid=", "--sort=start_time", "--ppid", str(pid)]).split())


def test_a_server_that_is_killed_costs_no_verdict(site):
    judge, _, server, _ = start_sleeper(site)
    os.kill(server, signal.SIGKILL)
    assert judge.wait() == 0


def test_a_case_and_its_server_die_with_their_supervisor(site):
    judge, supervisor, _, case = start_sleeper(site)
    # Stopped, it cannot end by itself.
    os.kill(case, signal.SIGSTOP)
    os.kill(supervisor, signal.SIGKILL)
    judge.wait()
    wait_until(lambda: not site.survivors())
