"""The scripts in the manual's pages on Gradescope and large classes, run as they are printed there."""
import json
import re
import shutil

import pytest

from common import JUDGE, ROOT, judge
from course_sites import MAKE_PARKING, PARKING, canvas_imports, parking_on_canvas
from grading import CLASS, write_files
from manual import blocks, checked, shell


@pytest.fixture
def autograder(tmp_path):
    """Gradescope's folders after setup.sh. Its apt-get installs nothing, and its make finds the judge built."""
    write_files(tmp_path, {
        "bin/apt-get": "#!/bin/sh\n",
        "source/judge/Makefile": f"build/judge:\n\tmkdir build\n\tcp {JUDGE} $@\n"})
    (tmp_path / "bin" / "apt-get").chmod(0o755)
    for folder in ("submission", "results"):
        (tmp_path / folder).mkdir()
    setup, run = (script.replace("/autograder", str(tmp_path)) for script in blocks("gradescope.md", "bash")[:2])
    assert shell(setup, "/", tmp_path / "bin").returncode == 0

    def submit(name):
        shutil.copy(CLASS / name, tmp_path / "submission")
        done = shell(run, "/")
        assert done.returncode == 0, done.stderr
        return json.loads((tmp_path / "results" / "results.json").read_text())
    return submit


def test_gradescopes_setup_installs_every_library_of_the_build():
    group = re.search(r"build\) echo ([^;]*);;", (ROOT / "harness" / "packages.sh").read_text())[1]
    needed = re.findall(r"[\w-]+", group)
    in_build_essential = {"gcc", "make", "libc6-dev"}
    assert set(needed) - in_build_essential <= set(blocks("gradescope.md", "bash")[0].split())


def test_gradescope_gives_a_right_solution_full_points(autograder):
    results = autograder("right-c.c")
    assert results["score"] == 50
    assert {(test["status"], test["visibility"]) for test in results["tests"]} == {
        ("passed", "visible"), ("passed", "after_published")}


def test_gradescope_hides_the_edge_cases_from_a_wrong_solution(autograder):
    results = autograder("plays-every-die.c")
    assert 0 < results["score"] < 50
    assert "edge-" not in json.dumps(results) and "random-" not in json.dumps(results)


def test_gradescope_shows_the_compilers_output(autograder):
    results = autograder("does-not-compile.java")
    assert results["score"] == 0 and "Board" in results["output"]


def test_gnu_parallel_gives_the_gradebook_of_one_run(tmp_path):
    shutil.copytree(CLASS, tmp_path / "harness" / "class")
    done = shell(checked(blocks("large-classes.md", "sh")[0]), tmp_path, PARALLEL_HOME=str(tmp_path))
    assert done.returncode == 0, done.stderr
    assert len(list((tmp_path / "parts").iterdir())) == 2
    names = ("right-c.c", "plays-every-die.c", "right-python.py", "own-wording.py")
    whole = judge("grade", "business-house", "--random", 5, "--seed", 7, "--format", "csv",
                  *(CLASS / name for name in names), status=1)
    assert (tmp_path / "grades.csv").read_bytes().decode() == whole.stdout


def test_the_tasks_of_an_array_cover_the_class(tmp_path):
    """With a loop in the place of Slurm. `make test-slurm` uses the real one."""
    script, commands = blocks("large-classes.md", "bash", "Slurm")
    sbatch = "for n in {1..20}; do SLURM_ARRAY_TASK_ID=$n SLURM_CPUS_PER_TASK=1 bash $2; done"
    students = [("Lee, Ann", 11, PARKING["right"]), ("Ng, Bo", 12, PARKING["rounds down"]), ("Moss, Al", 13, None)]
    write_files(tmp_path, {**parking_on_canvas(students), "grade.sbatch": script})
    done = shell(f"set -e; sbatch() {{ {sbatch}; }}; {MAKE_PARKING}{commands}", tmp_path)
    assert done.returncode == 1, done.stderr
    gradebook = (tmp_path / "upload.csv").read_text()
    assert canvas_imports(gradebook, "Parking (501)") == {11: "30", 12: "10.42", 13: "0"}
