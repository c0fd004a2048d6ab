"""The fuzz targets hold on their seeds and on every input that once broke one, under ASan and UBSan."""
import pytest

from common import ROOT, judge
from fuzz import CORPUS, TARGETS, write_seeds


@pytest.mark.parametrize("target", TARGETS)
def test_replay(target, tmp_path):
    seeds = write_seeds(target, tmp_path)
    assert judge(target, *seeds, binary=ROOT / "build" / "fuzz-replay").stdout == f"{len(seeds)} replayed\n"


def test_every_folder_of_the_corpus_is_replayed():
    assert {folder.name for folder in CORPUS.glob("*")} <= set(TARGETS)
