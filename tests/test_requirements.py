import re
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def pins(name):
    lines = [line for line in (ROOT / name).read_text().splitlines() if not line.startswith("#")]
    return {(canonicalize_name(pin.name), *(only.version for only in pin.specifier)) for pin in map(Requirement, lines)}


@pytest.mark.parametrize(
    ("name", "declared"),
    [("requirements.txt", PROJECT["dependencies"]), ("requirements-dev.txt", PROJECT["optional-dependencies"]["dev"])],
)
def test_every_declared_dependency_is_pinned_within_its_range(name, declared):
    for wanted in map(Requirement, declared):
        versions = [version for pinned, version in pins(name) if pinned == canonicalize_name(wanted.name)]
        assert versions and all(version in wanted.specifier for version in versions), f"{wanted}: run scripts/pin"


def test_the_tests_run_on_the_versions_that_users_get():
    assert pins("requirements.txt") <= pins("requirements-dev.txt")


def test_the_licences_page_warns_of_every_copyleft_dependency():
    def is_copyleft(metadata):
        named = [metadata.get("License-Expression", ""), metadata.get("License", "").partition("\n")[0]]
        return re.search("GPL|MPL", " ".join([*named, *metadata.get_all("Classifier", [])]))

    copyleft = {canonicalize_name(each.name) for each in distributions() if is_copyleft(each.metadata)}
    warnings = (ROOT / "docs/licences.md").read_text().partition("## Other packages")[0]
    named = {name for names in re.findall(r"^\| (.+?) \|", warnings, re.MULTILINE) for name in names.split(", ")}

    assert "piper-tts" in copyleft
    assert copyleft & {name for name, *_ in pins("requirements.txt")} <= named


def test_the_licences_page_lists_every_dependency():
    lines = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if not line.startswith("#")]
    everywhere = {canonicalize_name(pin.name) for pin in map(Requirement, lines) if not pin.marker}
    listed = re.findall(r"(?:\| |, )([\w-]+)(?=,| \|)", (ROOT / "docs/licences.md").read_text())

    assert everywhere - set(listed) == set()
