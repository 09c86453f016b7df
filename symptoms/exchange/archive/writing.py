"""Writes all that Juno holds about a patient. It reads in short queries, so that it holds up nobody's call."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, time
from typing import Any, BinaryIO
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.db.models import CASCADE, Model
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.exchange.archive import layout
from symptoms.exchange.archive.layout import Row, Table
from symptoms.exchange.archive.versions import current_version

READ_AT_ONCE = 500
EXTENSIONS = {b"\xff\xd8\xff": "jpg", b"\x89PNG": "png", b"%PDF": "pdf"}


def write_archive(*, patient: User, to: BinaryIO) -> None:
    with ZipFile(to, "w", ZIP_DEFLATED) as zipped:
        zipped.writestr(layout.COVER, _cover())
        writer = _Writer(patient, zipped)
        manifest = {
            "format": layout.FORMAT,
            "version": current_version(),
            "created_at": timezone.now().isoformat(),
            "tables": {table.name: writer.write(table) for table in layout.tables()},
        }
        zipped.writestr(layout.MANIFEST, json.dumps(manifest, indent=2))


class _Writer:
    def __init__(self, patient: User, zipped: ZipFile) -> None:
        self._patient, self._zip = patient, zipped
        self._written: dict[type[Model], set[Any]] = defaultdict(set)

    def write(self, table: Table) -> dict[str, Any]:
        """Returns what the manifest says of it."""
        rows = self._rows(table)
        if table.files:  # a zip takes one member at a time, so these go first
            rows = iter([self._with_files_apart(table, row) for row in rows])
        with self._zip.open(layout.member_of(table.name), "w", force_zip64=True) as member:
            for row in rows:
                member.write(json.dumps(row, ensure_ascii=False, default=_plain).encode() + b"\n")
        return {"rows": len(self._written[table.model]), "restored": table.holding.restored, "fields": [*table.fields]}

    def _rows(self, table: Table) -> Iterator[Row]:
        theirs = table.holding.rows(self._patient)
        if table.holding.about_others:
            theirs = theirs.exclude(table.holding.about_others)
        ids = list(theirs.order_by("pk").values_list("pk", flat=True))
        people = [name for name, field in table.fields.items() if field.related_model is User]
        step = 1 if table.files else READ_AT_ONCE
        for start in range(0, len(ids), step):
            some = table.model._base_manager.filter(pk__in=ids[start : start + step]).order_by("pk")
            for row in some.values("pk", *table.fields):
                pk = row.pop("pk")
                if self._mend_links(table, row):
                    self._written[table.model].add(pk)
                    yield row | {name: self._person(row[name]) for name in people}

    def _mend_links(self, table: Table, row: Row) -> bool:
        """The patient may be talking meanwhile. What came too late for its own table is treated as if deleted."""
        for name, link in table.links.items():
            if row[name] is not None and row[name] not in self._written[link.related_model]:
                if link.remote_field.on_delete is CASCADE or not link.null:
                    return False
                row[name] = None
        return True

    def _person(self, pk: int | None) -> str | None:
        if pk is None:
            return None
        return layout.SELF if pk == self._patient.pk else layout.SOMEONE_ELSE

    def _with_files_apart(self, table: Table, row: Row) -> Row:
        for name in table.files:
            data, row[name] = bytes(row[name] or b""), None
            if data:
                extension = next((each for start, each in EXTENSIONS.items() if data.startswith(start)), "bin")
                row[name] = f"files/{table.name}/{row[table.model._meta.pk.name]}-{name}.{extension}"
                self._zip.writestr(row[name], data, ZIP_STORED)
        return row


def _plain(value: object) -> str:
    """Django's own encoder would cut microseconds to milliseconds."""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, UUID):
        return str(value)
    raise TypeError(f"An archive has no spelling for {type(value).__name__}.")


def _cover() -> str:
    return _(
        "This is everything that Juno held about you. It is not encrypted, so keep it somewhere private.\n\n"
        "files/         Your photos and PDFs.\n"
        "tables/        Your records, one to a line, as JSON. The journal is symptoms.entry.jsonl.\n"
        "manifest.json  A list of those tables.\n\n"
        "To bring it all back, import the zip file into a new Juno account before you add anything else.\n"
    )
