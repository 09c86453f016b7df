"""The zip itself, which anyone may have made. Nothing in it is ever unpacked to disk."""

import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import pydantic
from django.utils.translation import gettext as _

from symptoms.exchange.archive import layout, versions
from symptoms.exchange.archive.layout import MB, Row
from symptoms.exchange.findings import Unreadable

ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError, OSError)
ENCRYPTED = 0x1  # among a member's flags


class Listing(pydantic.BaseModel, strict=True):
    rows: pydantic.NonNegativeInt
    restored: bool


class Manifest(pydantic.BaseModel, strict=True):
    format: Literal["juno-archive"]
    version: pydantic.PositiveInt
    tables: dict[str, Listing]


class _Guarded(io.BufferedReader):
    """`ZipFile` reads its whole list of members at once, however long that claims to be."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > layout.LARGEST_FILE + MB:
            raise _too_many_members()
        return super().read(size)


def has_cover(path: Path) -> bool:
    with _Guarded(io.FileIO(path)) as file:
        start = file.read(30 + len(layout.COVER))  # a member's name follows a header of 30 bytes
        if not start.startswith(b"PK\x03\x04"):
            return False
        try:
            return start.endswith(layout.COVER.encode()) or _folder(ZipFile(file)) is not None
        except (*ZIP_FAULTS, Unreadable):
            return False


@contextmanager
def opened(path: Path) -> Iterator["Archive"]:
    with _Guarded(io.FileIO(path)) as file:
        if path.stat().st_size > layout.MOST_BYTES:
            raise Unreadable(_("This archive is larger than %d MB.") % (layout.MOST_BYTES // MB))
        try:
            zipped = ZipFile(file)
        except ZIP_FAULTS:
            raise Unreadable(_("This archive is cut short. Download or copy it again.")) from None
        yield Archive(zipped)


class Archive:
    """Tables and rows come out of it as the present version names them."""

    def __init__(self, zipped: ZipFile) -> None:
        self._zip, self._folder = zipped, _folder(zipped) or ""
        self._check_sizes()
        manifest = self._manifest()
        self._version, self._listings = manifest.version, manifest.tables
        self._names = {new: old for old in manifest.tables if (new := versions.name_today(old, manifest.version))}
        if sum(listing.rows for listing in manifest.tables.values()) > layout.MOST_ROWS:
            raise Unreadable(_("This archive has more than %s rows.") % f"{layout.MOST_ROWS:,}")
        known = {table.name for table in layout.tables()}
        for new, old in self._names.items():
            if new not in known and manifest.tables[old].restored and manifest.tables[old].rows:
                raise from_a_newer_juno()

    def count(self, table: str) -> int:
        return self._listings[self._names[table]].rows if table in self._names else 0

    def rows(self, table: str) -> Iterator[tuple[int, Row]]:
        """With their line numbers."""
        if table not in self._names:
            return
        name, number = layout.member_of(self._names[table]), 0
        with _unpacking(name), self._zip.open(self._member(name)) as member:
            while line := member.readline(layout.LONGEST_LINE + 1):
                number += 1
                if number > self.count(table):
                    raise damaged(name, _("It has more rows than the manifest says."), number)
                yield number, versions.row_today(_parsed(line, name, number), self._names[table], self._version)
        if number < self.count(table):
            raise Unreadable(_("This archive is cut short: rows are missing from the end of %s.") % name)

    def file(self, name: str, most: int = layout.LARGEST_FILE) -> bytes:
        member = self._member(name)
        if member.file_size > most:
            raise damaged(name, _("It is larger than %d MB.") % (most // MB))
        with _unpacking(name), self._zip.open(member) as file:
            return file.read(most)

    def _member(self, name: str) -> ZipInfo:
        try:
            return self._zip.getinfo(self._folder + name)
        except KeyError:
            raise Unreadable(_("This archive is incomplete: %s is missing.") % _shown(name)) from None

    def _check_sizes(self) -> None:
        """`ZipFile` never gives more of a member than its stated size."""
        members = self._zip.infolist()
        if len(members) > layout.MOST_MEMBERS:
            raise _too_many_members()
        if any(each.flag_bits & ENCRYPTED or each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
            raise Unreadable(_("This archive has a password or an unusual compression. Use the zip that Juno made."))
        files = sum(each.file_size for each in members if each.filename.startswith(f"{self._folder}files/"))
        rest = sum(each.file_size for each in members) - files
        for size, most in ((files, layout.MOST_FILE_BYTES), (rest, layout.MOST_TABLE_BYTES)):
            if size > most:
                raise Unreadable(_("This archive unpacks to more than %d MB.") % (most // MB))

    def _manifest(self) -> Manifest:
        found = _parsed(self.file(layout.MANIFEST, layout.LONGEST_LINE), layout.MANIFEST)
        # Before the rest, which a later version may lay out differently.
        if isinstance(version := found.get("version"), int) and version > versions.current_version():
            newer = _("This archive is in format %(theirs)d, and this Juno reads up to %(ours)d. Update Juno first.")
            raise Unreadable(newer % {"theirs": version, "ours": versions.current_version()})
        try:
            return Manifest.model_validate(found)
        except pydantic.ValidationError:
            raise damaged(layout.MANIFEST, _("It doesn’t describe a Juno archive.")) from None


def damaged(member: str, why: str, row: int | None = None) -> Unreadable:
    return Unreadable(
        _("This archive is damaged, in %(member)s. %(why)s") % {"member": _shown(member), "why": why}, row
    )


def from_a_newer_juno() -> Unreadable:
    return Unreadable(_("This archive holds things that only a newer Juno knows. Update Juno first."))


def _too_many_members() -> Unreadable:
    return Unreadable(_("This archive has more than %s files in it.") % f"{layout.MOST_MEMBERS:,}")


def _too_deep(member: str, row: int | None) -> Unreadable:
    return damaged(member, _("It is nested more than %d deep.") % layout.MOST_NESTING, row)


def _shown(member: str) -> str:
    return ascii(member[:120])[1:-1]


def _folder(zipped: ZipFile) -> str | None:
    """Some browsers unpack a download, and zipping it again puts it all in a folder."""
    covers = (name for name in zipped.namelist() if name.rpartition("/")[2] == layout.COVER and name.count("/") <= 1)
    return next((name.removesuffix(layout.COVER) for name in covers), None)


@contextmanager
def _unpacking(member: str) -> Iterator[None]:
    try:
        yield
    except ZIP_FAULTS:
        raise damaged(member, _("It can’t be unpacked. Download or copy the archive again.")) from None


def _parsed(line: bytes, member: str, number: int | None = None) -> Row:
    if len(line) > layout.LONGEST_LINE:
        raise damaged(member, _("A row is longer than %d MB.") % (layout.LONGEST_LINE // MB), number)
    try:
        row = json.loads(line)
    except RecursionError:
        raise _too_deep(member, number) from None
    except ValueError:
        row = None
    if not isinstance(row, dict):
        raise damaged(member, _("This is not a JSON object."), number)
    if _depth(row) > layout.MOST_NESTING:
        raise _too_deep(member, number)
    return row


def _depth(row: Row) -> int:
    level: list[Any] = [row]
    depth = 0
    while level:
        inner = (each for outer in level for each in (outer.values() if isinstance(outer, dict) else outer))
        level, depth = [each for each in inner if isinstance(each, dict | list)], depth + 1
    return depth
