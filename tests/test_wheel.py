import os
import subprocess
import sys
import tarfile
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.database import ROOT, environment_for

PLACES = {name: name for name in ("juno", "voice", "symptoms", "accounts")}
PLACES |= {"templates": "juno/templates", "static": "juno/static"}

FIND_THE_PAGES = """
import django, juno; django.setup()
from django.contrib.staticfiles.finders import find
from django.template.loader import get_template
print(get_template("account/login.html").origin.name, find("js/service-worker.js"), sep="\\n")
"""


def build(kind, source, folder):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", folder], cwd=source, check=True)
    [built] = folder.iterdir()
    return built


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """By way of the source archive, as a release is built."""
    folder = tmp_path_factory.mktemp("build")
    with tarfile.open(build("sdist", ROOT, folder / "sdist")) as archive:
        archive.extractall(folder / "source", filter="data")
    [source] = (folder / "source").iterdir()
    with ZipFile(build("wheel", source, folder / "wheel")) as built:
        yield built


def test_the_wheel_holds_every_file_of_the_product_and_nothing_else(wheel):
    product = {
        f"{place}/{file.relative_to(ROOT / folder).as_posix()}"
        for folder, place in PLACES.items()
        for file in (ROOT / folder).rglob("[!.]*")
        if file.is_file() and "__pycache__" not in file.parts
    }

    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == product


def test_an_installed_wheel_finds_its_own_pages(wheel, tmp_path):
    installed = tmp_path / "installed"
    wheel.extractall(installed)
    env = environment_for(tmp_path / "data") | {"PYTHONPATH": os.fspath(installed)}

    found = subprocess.check_output([sys.executable, "-c", FIND_THE_PAGES], cwd=tmp_path, env=env, text=True)

    assert [Path(line) for line in found.splitlines()] == [
        installed / "juno/templates/account/login.html",
        installed / "juno/static/js/service-worker.js",
    ]
