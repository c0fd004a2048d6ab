"""Each limit on a case, and the submissions that other judges have been reported to get wrong."""
import csv
import io
import json
import subprocess
import xml.etree.ElementTree as ElementTree
import zipfile

import pytest

MIB = 1 << 20
BOTH_WAYS = pytest.mark.parametrize("sandbox", ["--sandbox", "--no-sandbox"])
PRINTS_OK = '#include <stdio.h>\nint main(void) { puts("ok"); }'


def python(site, code, *options, verdict="AC", given="", answer="ok\n"):
    site.case(given, answer)
    return site.grade(site.write("a.py", "import os, sys, time\n" + code), *options, verdict=verdict)


@BOTH_WAYS
def test_writing_much_before_reading_much_is_no_deadlock(site, sandbox):
    python(site, f"print('y' * {MIB}, flush=True); print(len(sys.stdin.read()))", sandbox,
           given="x" * MIB, answer=f"{'y' * MIB}\n{MIB}\n")


@BOTH_WAYS
def test_much_standard_error_is_harmless(site, sandbox):
    python(site, f"sys.stderr.write('e' * {MIB}); print('ok')", sandbox)


@BOTH_WAYS
def test_a_large_input_may_go_unread(site, sandbox):
    python(site, "os.close(0); time.sleep(0.05); print('ok')", sandbox, given="x" * 4 * MIB)


@BOTH_WAYS
def test_a_child_that_holds_the_pipe_is_not_waited_for(site, sandbox):
    site.case("", "ok\n")
    # Waiting for the child would pass the wall time limit.
    sleeper = f"exec -a {site.mark} sleep 300"
    script = site.write("a.sh", f"({sleeper}) & (setsid bash -c '{sleeper}' &); sleep 0.1; echo ok")
    site.grade(script, sandbox)
    assert not site.survivors()


@BOTH_WAYS
def test_sleeping_behind_a_wrapper_is_too_slow(site, sandbox):
    site.case("", "ok\n")
    wrapper = f"(exec -a {site.mark} sleep 300); echo ok"
    result = site.grade("--time-limit", 0.1, sandbox, "--", "bash", "-c", wrapper, verdict="TLE")
    assert result["cases"][0]["wallMs"] >= 300 and not site.survivors()


def test_ending_just_over_the_time_limit_is_too_slow(site):
    site.case("", "ok\n")
    source = site.write("a.c", '#include <stdio.h>\n#include <time.h>\n'
                               'int main(void) { while (clock() < CLOCKS_PER_SEC * 0.302); puts("ok"); }')
    site.grade(source, "--time-limit", 0.3, verdict="TLE")
    assert site.grade(source, "--time-limit", 5)["cases"][0]["cpuMs"] >= 302


@pytest.mark.parametrize("name, source", [
    ("Main.java", 'class Main { public static void main(String[] a) { System.out.println("ok"); } }'),
    ("main.js", "console.log('ok')"),
])
def test_java_and_node_fit_in_256_mib(site, name, source):
    site.use_own_toolchains()
    site.case("", "ok\n")
    site.grade(site.write(name, source), "--memory-limit", 256, "--time-limit", 20)


@BOTH_WAYS
def test_printing_for_ever_gives_a_small_report(site, sandbox):
    site.case("", "ok\n")
    assert len(json.dumps(site.grade(sandbox, "--", "yes", verdict="OLE"))) < 10000


@pytest.mark.parametrize("printed", [b"1\r\n2\r\n", b"1\n2"])
def test_line_endings_do_not_matter(site, printed):
    python(site, f"os.write(1, {printed!r})", answer="1\n2\n")


@pytest.mark.parametrize("printed", [b"\xff", b"\0", b"\x1b[2J", b"]]>"])
def test_odd_bytes_leave_every_report_valid(site, printed):
    python(site, f"os.write(1, {printed!r}); os.write(2, {printed!r})", verdict="WA")
    reports = {name: site.judge("a.py", "--format", name).stdout
               for name in ("text", "csv", "tap", "junit", "gradescope")}
    assert not any(character in report for report in reports.values() for character in "\0\x1b")
    assert len(list(csv.reader(io.StringIO(reports["csv"])))) == 2
    assert ElementTree.fromstring(reports["junit"]).find(".//failure") is not None
    assert json.loads(reports["gradescope"])["tests"][0]["status"] == "failed"
    proved = subprocess.run(["prove", "--exec", "cat", site.write("report.tap", reports["tap"])],
                            capture_output=True)
    assert b"Failed: 1" in proved.stdout and b"Parse errors" not in proved.stdout


def test_a_zip_made_on_a_mac_is_judged(site):
    site.case("", "ok\n")
    with zipfile.ZipFile(site.folder / "ada.zip", "w") as archive:
        archive.writestr("work/main.c", PRINTS_OK)
        for litter in ("__MACOSX/._main.c", "__MACOSX/work/._main.c", ".DS_Store", "work/._main.c"):
            archive.writestr(litter, b"\0\5\26\7 main() {")
    site.grade("ada.zip")


def test_spaces_in_a_path_do_not_matter(site):
    site.case("", "ok\n")
    assert site.grade(site.write("My Files/a b.c", PRINTS_OK))["submission"] == "a b"


@BOTH_WAYS
@pytest.mark.parametrize("parent", ["for _ in range(4): os.wait()", "os.close(writer); os.read(reader, 1)"])
def test_the_time_of_children_adds_up(site, sandbox, parent):
    code = f"""reader, writer = os.pipe()
for _ in range(4):
    if not os.fork():
        while time.process_time() < 0.15: pass
        os._exit(0)
{parent}
print('ok')"""
    python(site, code, sandbox, "--time-limit", 0.4, verdict="TLE")
    python(site, code, sandbox, "--time-limit", 10)


def test_a_busy_program_is_stopped_by_its_cpu_time(site):
    result = python(site, "while True: pass", "--time-limit", 0.5, verdict="TLE")
    assert result["cases"][0]["cpuMs"] < 1400


@BOTH_WAYS
def test_peak_memory_counts_even_if_it_is_given_back(site, sandbox):
    code = f"held = b'x' * {80 * MIB}; del held; print('ok')"
    python(site, code, sandbox, "--memory-limit", 64, verdict="MLE")
    assert 80 * 1024 < python(site, code, sandbox, "--memory-limit", 128)["cases"][0]["memoryKiB"] < 128 * 1024


@BOTH_WAYS
def test_the_memory_of_children_adds_up(site, sandbox):
    python(site, f"os.fork(); os.fork(); held = b'x' * {40 * MIB}; time.sleep(100)", sandbox, "--memory-limit", 100,
           "--time-limit", 20, verdict="MLE")


def test_memory_counts_after_the_first_thread_has_left(site):
    python(site, f"""import ctypes, threading
def hold():
    time.sleep(0.2); held = b'x' * {80 * MIB}; time.sleep(100)
threading.Thread(target=hold).start(); ctypes.CDLL(None).pthread_exit(0)""",
           "--memory-limit", 64, "--time-limit", 20, verdict="MLE")


def test_java_that_needs_too_much_memory_is_told_so(site):
    site.use_own_toolchains()
    site.case("", "ok\n")
    source = "class Main { public static void main(String[] a) { byte[][] all = new byte[999][1 << 20]; } }"
    site.grade(site.write("Main.java", source), "--memory-limit", 128, "--time-limit", 20, verdict="MLE")


def test_the_judges_own_memory_is_not_charged_to_a_program(site):
    site.case("x" * 6 * MIB, "x" * 6 * MIB)
    site.case("", "", "2")
    assert all(case["memoryKiB"] < 5 * 1024 for case in site.grade("-j", 1, "--sandbox", "--", "cat")["cases"])


def test_output_may_reach_its_limit_but_not_pass_it(site):
    python(site, f"print('x' * {MIB - 1})", "--output-limit", 1, answer="x" * (MIB - 1) + "\n")
    python(site, f"print('x' * {MIB})", "--output-limit", 1, answer="x" * MIB + "\n", verdict="OLE")


@pytest.mark.parametrize("script", [
    "exec truncate -s 65M big",
    "for n in 1 2 3 4 5; do head -c 60M /dev/zero > $n; done",
    "mkdir -p $(printf 'a/%.0s' {1..300})",
])
def test_the_scratch_folder_is_limited(site, script):
    site.case("", "")
    path = site.write("a.sh", script)
    assert "scratch folder" in site.grade(path, "--time-limit", 20, verdict="OLE")["said"]
    site.grade(path, "--time-limit", 20, "--no-sandbox")


def test_files_without_a_name_count_too(site):
    python(site, f"for _ in range(5): os.write(os.memfd_create('x'), bytes({60 * MIB}))\ntime.sleep(100)",
           "--time-limit", 20, verdict="OLE")


def test_a_crash_is_told_with_its_signal_or_status_and_last_words(site):
    code = f"print('ok'); sys.stderr.write('x' * {MIB} + 'last words'); sys.exit(3)"
    said = python(site, code, verdict="RTE")["said"]
    assert "status 3" in said and said.endswith("last words")
    assert "SIGSEGV" in python(site, "os.kill(os.getpid(), 11)", "--run", "python3 a.py", verdict="RTE")["said"]


def test_a_traceback_names_the_students_file_and_no_scratch_folder(site):
    said = python(site, "1 / 0", verdict="RTE")["said"]
    assert 'File "a.py", line 2' in said and str(site.scratch) not in said
