"""A right program passes in confinement, or else gets JE. It does not score 0."""
import os
import shutil
import subprocess

import pytest

from doublers import C, PYTHON
from site_under_test import denied_only_when_confined


@pytest.fixture(name="new_python")
def site_with_python_3_14(doubling):
    found = shutil.which("python3.14")
    if not found:
        pytest.skip("needs python3.14")
    subprocess.run([found, "-m", "venv", "--without-pip", doubling.folder / "python"], check=True)
    doubling.environment["PATH"] = f"{doubling.folder}/python/bin:/usr/bin:/bin"
    return doubling


STARTS = pytest.mark.parametrize("start", [[], ["--cold"], ["--run", "python3 a.py && true"]],
                                 ids=["warm", "cold", "child"])


@STARTS
def test_python_3_14_recurses_deeply_through_a_cache(new_python, start):
    source = ("import functools, sys\nsys.setrecursionlimit(10 ** 6)\n@functools.lru_cache(None)\n"
              "def count(n): return n and count(n - 1) + 1\nprint(count(20000) - 20000 + 2 * int(input()))")
    new_python.grade(new_python.write("a.py", source), *start)


@STARTS
def test_a_program_may_read_its_own_entry_in_proc(any_site, start):
    any_site.case("21\n", "42\n")
    source = """import os, threading
def look():
    assert '[stack]' in open('/proc/self/maps').read() and '0' in os.listdir('/proc/self/fd')
    assert open('/proc/self/stat').read().split()[0] == str(os.getpid())
    own = str(threading.get_native_id())
    assert open(f'/proc/{os.getpid()}/task/{own}/stat').read().split()[0] == own
    print(42)
threading.Thread(target=look).start()"""
    any_site.grade(any_site.write("a.py", source), *start)


def test_a_compiled_program_may_read_it_too(doubling):
    doubling.grade(doubling.write("a.c", C.replace("2 * n", 'fopen("/proc/self/status", "r") ? 2 * n : 0')))


@pytest.mark.parametrize("code", [
    "open('/proc/self/net/dev')", "open('/proc/self/mountinfo')", "open('/proc/self/task/../net/dev')",
    "open('/proc/self/mem')", "open(f'/proc/self/task/{os.getpid()}/net/dev')",
    "open(f'/proc/self/../{os.getppid()}/status')", "open(f'/proc/{os.getppid()}/status')",
    "open('/proc/self/rootCASES/1.ans')", "os.open('../net/dev', 0, dir_fd=os.open('/proc/self/task', 0))",
])
def test_nothing_else_in_proc_is_opened(site, code):
    denied_only_when_confined(site, code.replace("CASES", str(site.cases)))


def test_the_address_sanitizer_passes_a_right_program_and_stops_an_overrun(any_site):
    any_site.case("21\n", "42\n")
    options = ["--build", "gcc -fsanitize=address *.c", "--no-diagnose", "--time-limit", 20]
    any_site.grade(any_site.write("a.c", C), *options)
    overruns = "#include <stdlib.h>\n" + C.replace("2 * n", "2 * n + ((char *)calloc(9, 1))[n / 2]")
    result = any_site.grade(any_site.write("b.c", overruns), *options, verdict="RTE")
    assert "heap-buffer-overflow" in result["said"]


def test_leaks_are_left_to_valgrind(doubling):
    path = doubling.write("a.c", C)
    assert "valgrind" in doubling.grade(path, "--build", "gcc -fsanitize=leak *.c", verdict="JE")["said"]
    if shutil.which("valgrind"):
        leaks = "#include <stdlib.h>\n" + C.replace("int n;", "int n; *(volatile char *)malloc(9) = 0;")
        options = ["--run", "valgrind -q --leak-check=full --error-exitcode=1 ./a.out", "--time-limit", 20]
        doubling.grade(path, *options)
        doubling.grade(doubling.write("b.c", leaks), *options, "--no-diagnose", verdict="RTE")


@pytest.mark.parametrize("options", [
    ["--build", "gcc -fsanitize=address,undefined -o prog *.c", "--run", "./prog && true"],
    ["--build", "gcc -fsanitize=thread *.c"],
], ids=["child", "thread"])
def test_other_sanitizers_work(doubling, options):
    path = doubling.write("a.c", C)
    if doubling.judge(path, "--time-limit", 20, "--no-sandbox", *options).returncode:
        pytest.skip("the tool does not work on this machine")
    doubling.grade(path, "--time-limit", 20, *options)


def test_only_an_instructors_command_lets_a_program_reserve_shadow_memory(doubling):
    reserves = ("mmap((void *)(1L << 44), 1L << 40, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED | "
                'MAP_NORESERVE, -1, 0) != MAP_FAILED && fopen("/proc/self/maps", "r") && '
                "mmap(0, 5L << 30, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED")
    path = doubling.write("a.c", "#include <sys/mman.h>\n" + C.replace("2 * n", f"{reserves} ? 2 * n : 0"))
    doubling.grade(path, "--no-diagnose", verdict="WA")
    doubling.grade(path, "--build", "gcc a.c")


def c_unless(failure, otherwise):
    headers = "".join(f"#include <{name}.h>\n" for name in ("fcntl", "semaphore", "sys/shm", "unistd"))
    return headers + C.replace("int n;", f"int n; if ({failure}) {{ {otherwise}; }}")


# MARK stands for a name of the test's own.
REFUSED = {
    "a file in /tmp": ("a.py", "open('/tmp/MARK', 'w')\n" + PYTHON, "/tmp"),
    "a folder in /tmp": ("a.sh", "mkdir -p /tmp/MARK/a && echo 42", "/tmp"),
    "/tmp as its folder": ("a.js", "process.chdir('/tmp'); require('fs').writeFileSync('MARK', '')", "/tmp"),
    "a quiet failure": ("a.c", c_unless('!fopen("/tmp/MARK", "w")', "return 0"), "/tmp"),
    "a lock": ("a.py", "import multiprocessing\nwith multiprocessing.Lock(): print(42)", "/dev/shm"),
    "a semaphore": ("a.c", c_unless('!sem_open("/MARK", O_CREAT, 0600, 1)', 'perror("no"); return 0'), "/dev/shm"),
    "a fork server": ("a.py", "import multiprocessing as m\nif __name__ == '__main__':\n"
                              "    m.get_context('forkserver').Process(target=print, args=[42]).start()", "socket"),
    "System V": ("a.c", c_unless("shmget(IPC_PRIVATE, 1, 0600) < 0", "return 1"), "System V"),
    "a group": ("a.py", "import os; os.setpgid(0, 0)", "process group"),
    "the machine": ("a.py", "open('/proc/meminfo')", "description of the machine"),
}


@pytest.mark.parametrize("way", REFUSED)
def test_a_failure_after_an_ordinary_request_is_refused_has_no_score(doubling, way):
    name, source, words = REFUSED[way]
    result = doubling.grade(doubling.write(name, source.replace("MARK", doubling.mark)), verdict="JE")
    assert words in result["said"] and "--no-sandbox" in result["said"]
    assert not os.path.exists(f"/tmp/{doubling.mark}")


def test_a_process_of_python_3_14_is_no_failure_of_the_students(new_python):
    source = "import multiprocessing as m\nif __name__ == '__main__': m.Process(target=print, args=[42]).start()"
    new_python.grade(new_python.write("a.py", source), verdict="JE")


@pytest.mark.parametrize("name, source, verdict", [
    ("a.py", "try: open('/tmp/MARK', 'w')\nexcept OSError: print(42)", "AC"),
    ("a.py", "open('CASES/1.ans')", "RTE"),
    ("a.py", "open('CASES/1.ans', 'w')", "RTE"),
    ("a.py", "import multiprocessing; raise PermissionError", "RTE"),
    ("a.py", "import multiprocessing\ntry: multiprocessing.Lock()\nexcept OSError: print(41)", "WA"),
    ("a.py", "import pwd; pwd.getpwnam('MARK')", "RTE"),
    ("a.sh", "mkdir -p $TMPDIR/a; timeout 9 echo 41; exit 1", "RTE"),
], ids=["does without", "reads", "writes", "only says so", "tries", "user names", "own folder"])
def test_any_other_verdict_stands(doubling, name, source, verdict):
    source = source.replace("MARK", doubling.mark).replace("CASES", str(doubling.cases))
    doubling.grade(doubling.write(name, source), verdict=verdict)


def reads(path):
    return f"print(int(open('{path}').read()) * int(input()))"


@pytest.mark.parametrize("files", [
    {"src/main.py": reads("../data.txt"), "data.txt": "2"},
    {"src/main.py": reads("../data/two.txt"), "data/two.txt": "2"},
    {"a/b/main.py": reads("../two.txt"), "a/two.txt": "2", "two.txt": "3"},
    {"a/b/main.py": reads("../../two.txt"), "a/two.txt": "3", "two.txt": "2"},
    {"a/b/main.py": reads("../two.txt"), "two.txt": "2"},
    {"src/main.py": "open('../log', 'w').write('2')\n" + reads("../log"), "README": ""},
    {"src/main.py": "import os; os.chdir('..')\n" + reads("data.txt"), "data.txt": "2"},
    {"src/main.py": reads("data.txt"), "data.txt": "2"},
    {"main.c": C.replace("2 * n", "(fgetc(fopen(\"../data.txt\", \"r\")) - '0') * n"), "data.txt": "2"},
], ids=["file", "folder", "one up", "two up", "from higher up", "writes", "moves", "from the top",
        "from a build folder"])
def test_a_path_upwards_leads_where_it_did_for_the_student(doubling, files):
    doubling.case("4\n", "8\n", "2")
    doubling.grade(doubling.tree("ada", files), "-j", 1)


@pytest.mark.parametrize("children", [
    "for _ in range(4):\n    if not os.fork(): time.sleep(0.3); os._exit(0)\nfor _ in range(4): os.wait()",
    "import subprocess\nfor _ in range(100): subprocess.run('true')",
], ids=["fork", "vfork"])
def test_memory_that_processes_share_counts_once(doubling, children):
    source = f"import os, time\nheld = b'x' * (80 << 20)\n{children}\nprint(42)"
    doubling.grade(doubling.write("a.py", source), "--memory-limit", 128, "--time-limit", 20)
