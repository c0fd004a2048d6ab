"""The tests of languages use every toolchain on the user's PATH, and run each build on more than one case."""
import pytest


@pytest.fixture(name="doubling")
def with_own_toolchains_and_a_second_case(doubling):
    doubling.use_own_toolchains()
    doubling.case("-4\n", "-8\n", "2")
    return doubling
