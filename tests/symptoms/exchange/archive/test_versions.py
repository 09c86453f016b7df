import json

import pytest
from django.db.models import JSONField

from accounts.models import User
from symptoms.exchange.archive import layout, versions
from symptoms.exchange.archive.restoring import contents, restore_archive
from symptoms.exchange.archive.versions import Upgrade
from tests.symptoms.exchange.archive.lives import members_of, with_rows, zip_of

ADVICE = "Archives that people hold would no longer restore. Add a step to UPGRADES in archive/versions.py."


def test_an_archive_of_version_1_still_restores(new, version_1):
    restore_archive(patient=new, path=version_1)

    listed = json.loads(members_of(version_1)[layout.MANIFEST])["tables"]
    expected = {versions.name_today(name, 1): each["rows"] for name, each in listed.items() if each["restored"]}
    counts = {table.name: table.holding.rows(new).count() for table in layout.restored_tables()}
    assert all(counts[name] == rows for name, rows in expected.items() if name), ADVICE
    rash = new.entries.get(name="rash")
    photo = rash.attachments.get()
    assert (rash.severity, photo.turn.text, photo.media_type) == (4, "My rash is a 4.", "image/jpeg")
    assert rash.source_key.startswith(f"turn:{photo.turn_id}:")
    assert photo.turn.outcome.changes[0].entry_id == str(rash.pk)
    assert contents(version_1)["Photos and PDFs"] == 2


def test_no_table_or_field_of_version_1_is_renamed_without_an_upgrade(version_1):
    today = {table.name: table for table in layout.tables()}
    for old, listing in json.loads(members_of(version_1)[layout.MANIFEST])["tables"].items():
        if (name := versions.name_today(old, 1)) and (listing["restored"] or old == "accounts.user"):
            assert name in today, ADVICE
            table = today[name]
            fields = versions.row_today(dict.fromkeys(listing["fields"]), old, 1).keys()
            assert fields <= table.fields.keys(), ADVICE
            added = [field for name, field in table.fields.items() if name not in fields and table.model is not User]
            assert all(field.has_default() or field.null or field.blank for field in added), ADVICE


def test_an_upgrade_step_carries_old_names_forward(new, members, monkeypatch, tmp_path):
    old = with_rows(members, "symptoms.term", lambda rows: [{"said": row.pop("words")} | row for row in rows])
    old[layout.MANIFEST] = old[layout.MANIFEST].replace("symptoms.term", "symptoms.word")
    old["tables/symptoms.word.jsonl"] = old.pop("tables/symptoms.term.jsonl")
    rows = {"symptoms.word": lambda row: {"words": row.pop("said")} | row}
    step = Upgrade(tables={"symptoms.word": "symptoms.term"}, rows=rows)
    monkeypatch.setattr(versions, "UPGRADES", [step, *versions.UPGRADES])

    restore_archive(patient=new, path=zip_of(old, tmp_path))

    assert new.terms.get().words == "the wobbles"


@pytest.mark.parametrize("table", layout.restored_tables(), ids=lambda table: table.name)
def test_every_restored_table_can_be_checked(table):
    unshaped = {name for name, field in table.fields.items() if isinstance(field, JSONField)} - {*table.holding.shapes}
    assert unshaped == set(), "Give each JSON field a type in its holding's `shapes`."
    outside = [each for each in table.fields.values() if each.is_relation and each.name not in table.links]
    assert all(each.null or each.name == table.holding.owner for each in outside), "Restore what it links to as well."
