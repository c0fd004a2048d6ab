"""`judge export`."""
import pytest

from common import EXPECTED, FIXTURES, VARIANTS, judge


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_export_has_the_statement_and_every_case(variant, tmp_path):
    folder = tmp_path / "new" / "handout"
    judge("export", variant, folder)
    assert (folder / "README.md").read_text() == judge("show", variant).stdout
    assert contents(folder / "fixtures" / variant) == contents(FIXTURES / variant)
    assert contents(folder / "expected" / variant) == contents(EXPECTED / variant)
    assert judge("check", cwd=folder).stdout.endswith(f"\n{len(contents(FIXTURES / variant))} passed, 0 failed\n")


def test_exporting_again_restores_what_is_missing_but_overwrites_nothing(tmp_path):
    judge("export", "lotto", tmp_path)
    statement, golden = tmp_path / "README.md", tmp_path / "expected/lotto/core-sample.txt"
    statement.unlink()
    judge("export", "lotto", tmp_path)
    statement.unlink()
    golden.write_text("mine\n")
    assert "core-sample.txt is there already" in judge("export", "lotto", tmp_path, status=2).stderr
    assert golden.read_text() == "mine\n" and not statement.exists()


def test_a_folder_that_cannot_be_made_exits_3(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot create" in judge("export", "lotto", tmp_path / "file" / "out", status=3).stderr
