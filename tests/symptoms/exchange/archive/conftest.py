from pathlib import Path

import pytest

from symptoms.exchange.archive import ledger
from tests.symptoms.exchange.archive.lives import members_of, newcomer, with_rows


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(ledger, "BREATH", 0)


@pytest.fixture
def new(db):
    return newcomer()


@pytest.fixture
def version_1():
    """Written by the first Juno to write archives. Never replace it: it stands for those that people hold."""
    return Path(__file__).with_name("version-1.zip")


@pytest.fixture
def members(version_1):
    """Its members, less the attachments' files, which are slow to clean."""
    return with_rows(members_of(version_1), "attachments.content", lambda rows: [])
