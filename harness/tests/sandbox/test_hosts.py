"""The machine is not the student: docs/hosts.md. Other hosts are imitated, by their documented behaviour."""
import os
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from common import json_lines, judge
from doublers import C, JAVA, PYTHON
from site_under_test import denied_only_when_confined, install_needy_tool, wait_until

MIB = 1 << 20
SPINS = '#include <time.h>\n' + C.replace("int n;", "while (clock() < CLOCKS_PER_SEC / 20); int n;")
# The volatile array keeps the compiler from turning it into a loop.
DEEP_C = ("int deep(int n) { volatile char frame[64]; frame[0] = 0; return n ? deep(n - 1) + frame[0] : 0; }\n"
          + C.replace("2 * n", "2 * n + deep(500000)"))


def start(site, *arguments):
    return subprocess.Popen([site.binary, "grade", site.cases, "--format", "jsonl", *map(str, arguments)],
                            stdout=subprocess.PIPE, text=True, **site.process_options())


def verdict_of(running):
    return json_lines(running.communicate(timeout=120)[0])[0]["verdict"]


def test_waiting_for_a_core_is_not_the_programs_time(site):
    """On one core the sixteen take 0.8 s together, against a wall limit of 0.3 s."""
    for name in range(16):
        site.case("21\n", "42\n", name)
    site.wrap("taskset", "-c", min(os.sched_getaffinity(0)))
    subprocess.run(["cc", site.write("a.c", SPINS), "-o", site.folder / "spins"], check=True)
    site.grade("--time-limit", 0.1, "-j", 16, "--sandbox", "--", site.folder / "spins")
    assert "still running" in site.grade(site.write("a.sh", "sleep 300"), "--time-limit", 0.1, "-j", 16,
                                         verdict="TLE")["said"]


def in_own_mounts(site, script):
    """From now on the judge starts after this script, whose mounts nobody else sees."""
    own_mounts = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*own_mounts, "true"]).returncode:
        pytest.skip("needs a mount namespace")
    site.wrap(*own_mounts, "sh", "-c", f'{script} && exec "$@"', "sh")


@pytest.mark.parametrize("file, limit", [("cpu.max", "50000 100000"), ("memory.max", 768 * MIB)])
def test_a_small_container_runs_one_program_at_a_time(site, file, limit):
    if "0::" not in Path("/proc/self/cgroup").read_text():
        pytest.skip("needs cgroup v2")
    for name in range(4):
        site.case("21\n", "42\n", name)
    in_own_mounts(site, f"mount -t tmpfs limits /sys/fs/cgroup && echo {limit} > /sys/fs/cgroup/{file}")
    site.grade("--", "sh", "-c", "mkdir alone && sleep 0.1 && rmdir alone && echo 42")


@pytest.mark.parametrize("with_supervisor", [False, True])
def test_being_stopped_is_not_the_programs_time(doubling, with_supervisor):
    script = "echo $$ $PPID > pids; kill -STOP $$; while [ ! -e go ]; do :; done; echo 42"
    with start(doubling, "--time-limit", 0.3, "--", "sh", "-c", script) as running:
        pids = doubling.folder / "pids"
        wait_until(lambda: pids.exists() and pids.read_text().endswith("\n"))
        program, supervisor = map(int, pids.read_text().split())
        if with_supervisor:
            os.kill(supervisor, signal.SIGSTOP)
        with pytest.raises(subprocess.TimeoutExpired):
            running.wait(1.2)
        doubling.write("go")
        os.kill(program, signal.SIGCONT)
        os.kill(supervisor, signal.SIGCONT)
        assert verdict_of(running) == "AC"


@pytest.mark.parametrize("wait", ["raise(SIGSTOP);", "if (!vfork()) sleep(300);"])
def test_a_program_cannot_pass_its_own_waiting_off_as_the_machines(doubling, wait):
    source = f"#include <signal.h>\n#include <unistd.h>\nint main(void) {{ {wait} }}"
    doubling.grade(doubling.write("a.c", source), "--time-limit", 0.1, verdict="TLE")


def test_a_stopped_judge_does_not_use_up_the_total_time(doubling):
    build = "touch started; while [ ! -e go ]; do sleep 0.01; done"
    with start(doubling, doubling.write("a.sh", "echo 42"), "--build", build, "--total-time", 1) as running:
        wait_until(lambda: list(doubling.scratch.glob("*/*/files/started")))
        running.send_signal(signal.SIGSTOP)
        next(doubling.scratch.glob("*/*/files")).joinpath("go").touch()
        with pytest.raises(subprocess.TimeoutExpired):
            running.wait(1.5)
        running.send_signal(signal.SIGCONT)
        assert verdict_of(running) == "AC"


@pytest.mark.parametrize("option, name, source", [
    ("-v 4194304", "Main.java", JAVA), ("-v 500000", "a.js", "console.log(42)"), ("-s 1024", "a.c", DEEP_C),
    ("-v 100000", "a.py", f"bytearray({200 * MIB}); print(42)"),
    ("-d 100000", "a.py", f"bytearray({200 * MIB}); print(42)"),
    ("-f 100", "a.py", f"open('log', 'w').write('x' * {MIB}); print(42)"),
    ("-n 100", "a.py", "held = [open('a.py') for _ in range(200)]; print(42)"),
    ("-t 1", "a.py", "import time\nwhile time.process_time() < 1.2: pass\nprint(42)"),
], ids=lambda value: value[:12])
def test_an_inherited_limit_is_lifted_if_soft_and_blamed_if_hard(doubling, option, name, source):
    path = doubling.write(name, source)
    doubling.wrap("bash", "-c", f'ulimit -S {option} && exec "$@"', "bash")
    doubling.grade(path, "--time-limit", 20, "-j", 1)
    doubling.wrap("bash", "-c", f'ulimit {option} && exec "$@"', "bash")
    (result,) = json_lines(doubling.judge(path, "--time-limit", 20, "-j", 1, "--format", "jsonl").stdout)
    assert result["verdict"] == "AC" or (result["verdict"] == "JE" and "ulimit" in str(result)), result


@pytest.mark.parametrize("spare", [3, 4, 12])
def test_too_few_processes_are_not_a_compile_error(any_site, spare):
    if not any_site.user:
        pytest.skip("root has no such limit, and a user's own count changes")
    any_site.case("21\n", "42\n")
    any_site.wrap("prlimit", f"--nproc={spare}")
    for name, source in (("a.c", C), ("Main.java", JAVA)):
        assert any_site.judge(any_site.write(name, source), "-j", 1, "--time-limit", 20).returncode in (0, 3)


@pytest.mark.parametrize("name, source", [
    ("a.py", f"open('log', 'w').write('x' * {2 * MIB}); print(42)"),
    ("a.py", f"import tempfile\nwith tempfile.TemporaryFile() as log: log.write(bytes({2 * MIB}))\nprint(42)"),
    ("a.sh", "head -c 2M /dev/zero > log; echo $(($(wc -c < log) / 49932))"),
    ("a.c", "char big[2 << 20] = {1};\n" + C),
], ids=["fails", "removes its file", "goes on", "build"])
def test_a_full_disk_is_the_judges_failure(doubling, name, source):
    path = doubling.write(name, source)
    doubling.grade(path)
    in_own_mounts(doubling, 'mount -t tmpfs -o size=1m small "$TMPDIR"')
    assert "is full" in doubling.grade(path, verdict="JE")["said"]


def test_a_kill_for_want_of_memory_is_the_judges_failure(doubling):
    path = doubling.write("a.sh", "sleep 0.3; kill -KILL $$")
    doubling.grade(path, verdict="RTE")
    doubling.preload("troubled_kernel")
    doubling.environment["KILLS_FOR_MEMORY"] = "1"
    assert "out of memory" in doubling.grade("--", "sh", path, verdict="JE")["said"]


@pytest.mark.parametrize("tool, name, source, options", [
    ("gcc", "a.c", C, []), ("bash", "a.sh", "echo 42", []),
    ("perl", "a.pl", "print qq(42\\n)", ["--run", "perl a.pl"]), ("cc", "a.c", C, ["--build", "cc a.c"]),
], ids=lambda value: str(value)[:8])
def test_a_tool_that_fails_when_confined_is_the_judges_failure(doubling, tool, name, source, options):
    install_needy_tool(doubling, tool, shutil.which(tool, path="/usr/bin:/bin"))
    result = doubling.grade(doubling.write(name, source), *options, verdict="JE")
    assert "works unconfined" in result["said"]
    assert "Permission denied" in result["said"] + result["cases"][0].get("judgeMessage", "")
    doubling.grade(name, *options, "--no-sandbox")


@pytest.mark.parametrize("name, source", [
    ("a.c", '#include <stdio.h>\nint main(void) { FILE *f = tmpfile(); char line[9]; fputs("42", f); rewind(f);\n'
            'puts(fgets(line, 9, f)); }'),
    ("a.py", "import getpass; getpass.getuser(); print(42)"),
], ids=["tmpfile", "getuser"])
def test_the_standard_library_works_without_what_is_denied(any_site, name, source):
    any_site.case("21\n", "42\n")
    any_site.grade(any_site.write(name, source))


def test_a_toolchain_may_read_its_own_openssl_settings(doubling):
    setting = doubling.write("home/kit/ssl/openssl.cnf", "42\n")
    tool = doubling.write("home/kit/bin/tool", f"#!/bin/sh\ncat {setting}", 0o755)
    doubling.grade(doubling.write("a.txt"), "--run", tool)


@pytest.mark.parametrize("name, source", [
    ("a.c", DEEP_C),
    ("a.js", "const deep = n => n ? deep(n - 1) + 0 : 42; console.log(deep(500000))"),
    ("Main.java", "class Main { static int deep(int n) { return n == 0 ? 42 : deep(n - 1); }\n"
                  "public static void main(String[] a) { System.out.println(deep(500000)); } }"),
    ("a.py", "import threading\nall_there = threading.Barrier(101)\n"
             "for _ in range(100): threading.Thread(target=all_there.wait).start()\nall_there.wait(); print(42)"),
], ids=lambda value: value[:9])
@pytest.mark.skipif(resource.getrlimit(resource.RLIMIT_STACK)[1] != resource.RLIM_INFINITY, reason="a hard limit")
def test_the_stack_may_be_deep_and_threads_still_start(doubling, name, source):
    doubling.wrap("prlimit", f"--stack={8 * MIB}:")
    doubling.grade(doubling.write(name, source), "--time-limit", 20)


def test_a_huge_allocation_is_still_refused_and_the_limit_cannot_be_lifted(doubling):
    lifts = ("import resource\ntry: resource.setrlimit(resource.RLIMIT_DATA, [resource.getrlimit(2)[1]] * 2)\n"
             "except (OSError, ValueError): pass\nimport mmap; mmap.mmap(-1, 5 << 30, mmap.MAP_PRIVATE); print(42)")
    assert "Cannot allocate" in doubling.grade(doubling.write("a.py", lifts), verdict="RTE")["said"]


@pytest.mark.parametrize("how", [["a.py"], ["--", sys.executable, "a.py"]], ids=["submission", "command"])
def test_runs_are_repeatable(site, how):
    for name in range(4):
        site.case("", "other\n", name)
    site.write("a.py", "print(set('abcdefghijklmnop'), object())")
    first, second = (site.grade("-j", jobs, *how, verdict="WA") for jobs in (1, 4))
    assert len({case["diff"] for case in first["cases"] + second["cases"]}) == 1


@pytest.mark.parametrize("name, source, options, verdict", [
    ("a.c", "int missing(void); int main(void) { return missing(); }", [], "CE"),
    ("a.py", "import os, sys; sys.exit(f'{os.getcwd()} {__file__} {os.path.abspath(\"..\")}')", [], "RTE"),
    ("a.py", "import sys; sys.exit(sys.argv[1])", ["--run", "python3 a.py {}"], "RTE"),
    ("a.js", "require('./missing')", [], "RTE"),
], ids=["linker", "paths", "input", "node"])
def test_no_message_holds_a_scratch_path(doubling, name, source, options, verdict):
    doubling.write(name, source)
    first, second = (doubling.grade(name, *options, verdict=verdict)["said"] for _ in range(2))
    assert first == second and str(doubling.scratch) not in first


def test_an_old_kernel_runs_programs_and_unpacks_archives_unconfined(doubling):
    doubling.imitate("old-kernel")
    archive = shutil.make_archive(doubling.folder / "ada", "zip", doubling.tree("work", {"a.c": C}))
    assert "--no-sandbox" in doubling.judge(archive, status=3).stderr
    doubling.grade(archive, "--no-sandbox")
    judge("check", doubling.cases, "--", "echo", 42, binary=doubling.binary, **doubling.process_options())
    sleeper = f"(exec -a {doubling.mark} sleep 300); :"
    doubling.grade("--time-limit", 0.1, "--", "bash", "-c", sleeper, verdict="TLE")
    wait_until(lambda: not doubling.survivors())


def test_a_kernel_that_claims_the_signal_scope_in_vain_still_guards_signals(site):
    site.preload("older_landlock", "-DABI=6", "-DREFUSES_SIGNAL_SCOPE=1")
    with subprocess.Popen(["sleep", "300"]) as bystander:
        try:
            denied_only_when_confined(site, f"os.kill({bystander.pid}, 18)")
        finally:
            bystander.kill()


@pytest.mark.parametrize("host, cause", [
    ("listener-taken", "networkingMode=nat"), ("landlock-refused", "container"), ("old-kernel", "5.13"),
])
def test_a_host_that_cannot_confine_is_refused_with_the_cause(doubling, host, cause):
    doubling.imitate(host)
    path = doubling.write("a.py", PYTHON)
    assert cause in doubling.judge(path, status=3).stderr
    doubling.grade(path, "--no-sandbox")


def test_a_container_that_refuses_process_vm_readv_still_compiles(doubling):
    doubling.imitate("strict-container")
    doubling.grade(doubling.write("a.c", C))


def test_where_a_programs_memory_is_closed_right_c_is_no_compile_error(doubling):
    doubling.preload("troubled_kernel")
    doubling.environment["CLOSED_MEMORY"] = "1"
    assert "works unconfined" in doubling.grade(doubling.write("a.c", C), verdict="JE")["said"]
