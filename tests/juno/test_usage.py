import re

import pytest

from juno import cli
from tests.database import ROOT
from tests.test_requirements import PROJECT


@pytest.fixture
def juno(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["juno", *arguments])
        monkeypatch.setattr("django.setup", lambda: None)
        cli.main()
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("asking", [[], ["help"], ["--help"]])
def test_help_lists_junos_own_commands_and_the_manual_has_each(juno, asking):
    listed = re.findall(r"^  (\w+)$", juno(*asking), re.MULTILINE)
    manual = (ROOT / "docs/operating.md").read_text().partition("## Commands")[2]

    assert {"serve", "adduser", "backup"} <= set(listed) and "flush" not in listed
    assert [name for name in listed if not re.search(f"`(juno )?{name}\\b", manual)] == []


def test_djangos_commands_can_still_be_listed(juno):
    assert "migrate" in juno("help", "--commands").split()


def test_the_version_is_junos(juno):
    assert juno("--version").strip() == PROJECT["version"]


def test_createsuperuser_points_to_adduser(juno):
    with pytest.raises(SystemExit, match="juno adduser EMAIL --role admin"):
        juno("createsuperuser")
