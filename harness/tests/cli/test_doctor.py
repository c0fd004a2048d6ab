"""`judge doctor`: docs/hosts.md."""
from common import judge
from site_under_test import install_needy_tool


def doctor(site, status):
    return judge("doctor", binary=site.binary, status=status, **site.process_options()).stdout


def test_the_doctor_tries_each_language(site):
    site.offer_only("bash", "cat", "python3")
    lines = {line[:14].strip(): line[14:] for line in doctor(site, 0).splitlines()}
    assert lines["Confinement"].startswith("works") and lines["Python"] == lines["Shell"] == "works"
    assert lines["unittest"] == "works" and "JUnit 4" not in lines
    assert lines["Rust"].startswith("not installed")
    install_needy_tool(site, "bash", "/bin/bash")
    site.environment["PATH"] = f"{site.home}/kit/bin:{site.folder}/tools"
    assert "works unconfined" in doctor(site, 1)


def test_the_doctor_gives_the_remedy_where_nothing_can_be_confined(site):
    site.imitate("listener-taken")
    site.offer_only("bash", "cat")
    said = doctor(site, 1)
    assert "networkingMode=nat" in said and "works with --no-sandbox" in said


def test_a_machine_without_any_language_is_not_well(site):
    site.offer_only()
    assert "No language was found" in doctor(site, 1)


def test_the_doctor_tries_each_test_framework():
    lines = {line[:14].strip(): line[14:] for line in judge("doctor").stdout.splitlines()}
    assert [lines[name] for name in ["unittest", "pytest", "JUnit 4", "JUnit 5"]] == ["works"] * 4
