"""Fixtures that several test files share."""
import os
import tempfile
from pathlib import Path

import pytest

from course_sites import Desk
from site_under_test import NOBODY, Site


def temporary_site(user):
    # Not pytest's tmp_path, which only its owner can enter.
    with tempfile.TemporaryDirectory(prefix="site-") as folder:
        yield Site(Path(folder).resolve(), user)


@pytest.fixture(name="site")
def site_of_this_user():
    yield from temporary_site(None)


@pytest.fixture(name="any_site", params=["root", "ordinary"])
def site_of_each_user(request):
    is_root = os.geteuid() == 0
    if request.param == "root" and not is_root:
        pytest.skip("needs root")
    yield from temporary_site(NOBODY if is_root and request.param == "ordinary" else None)


@pytest.fixture(name="doubling")
def site_with_a_case(site):
    site.case("21\n", "42\n")
    return site


@pytest.fixture(name="desk")
def instructors_desk(tmp_path):
    return Desk(tmp_path)
