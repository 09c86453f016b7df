"""The backup file: a zip with a manifest."""

import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import AwareDatetime, BaseModel, ValidationError

VERSION = 1
MANIFEST, SECRET_KEY = "manifest.json", "secret_key"
MEMBER = re.compile(r"secret_key|database/\w+\.(sqlite3|copy)|imports/[0-9a-f-]+\.upload", re.ASCII)
LARGEST_MANIFEST = 10_000_000


class BackupError(Exception):
    """Its message is one line, written for the person who runs Juno."""


class Heading(BaseModel):
    """What every version's manifest has."""

    format: Literal["juno-backup"]
    version: int


class Database(BaseModel):
    vendor: str
    migrations: list[tuple[str, str]]
    counters: dict[str, int] = {}  # PostgreSQL's sequences
    columns: dict[str, list[str]] = {}  # of each of its tables


class Manifest(Heading):
    created_at: AwareDatetime
    key_digest: str
    database: Database
    members: list[str]


class Writer:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive

    @property
    def members(self) -> list[str]:
        return self._archive.namelist()

    def open(self, name: str) -> IO[bytes]:
        return self._archive.open(name, "w", force_zip64=True)

    def add(self, name: str, path: Path) -> None:
        with path.open("rb") as source, self.open(name) as member:
            shutil.copyfileobj(source, member)

    def finish(self, manifest: Manifest) -> None:
        self._archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    """The file is private from its first byte, and takes its name only once it is whole and on the disk."""
    if path.exists():
        raise BackupError(f"{path} exists already. Choose another name, or remove it.")
    if not path.parent.is_dir():
        raise BackupError(f"There is no folder {path.parent}. Make it first, or choose another.")
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as partial:
        try:
            with ZipFile(partial, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                yield Writer(archive)
            partial.flush()
            os.fsync(partial.fileno())
            Path(partial.name).replace(path)
        finally:
            Path(partial.name).unlink(missing_ok=True)


def unpack(path: Path, folder: Path) -> Manifest:
    """Reads every member to its end, which checks its CRC."""
    try:
        with ZipFile(path) as archive:
            manifest = _manifest(archive, path)
            for name in manifest.members:
                (folder / name).parent.mkdir(mode=0o700, exist_ok=True)
                (folder / name).touch(mode=0o600)
                with archive.open(name) as member, (folder / name).open("wb") as copy:
                    shutil.copyfileobj(member, copy)
    except (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, UnicodeDecodeError) as error:
        with path.open("rb") as file:
            raise (_damaged(path) if file.read(2) == b"PK" else _foreign(path)) from error
    return manifest


def _manifest(archive: ZipFile, path: Path) -> Manifest:
    if MANIFEST not in archive.namelist():
        raise _foreign(path)
    with archive.open(MANIFEST) as member:
        text = member.read(LARGEST_MANIFEST)
    try:
        version = Heading.model_validate_json(text).version
    except ValidationError:
        raise _foreign(path) from None
    if version > VERSION:
        raise BackupError(f"A newer Juno made {path}: its format is {version}, and this reads {VERSION}. Upgrade Juno.")
    try:
        manifest = Manifest.model_validate_json(text)
    except ValidationError:
        raise _damaged(path) from None
    if not all(map(MEMBER.fullmatch, manifest.members)):
        raise _damaged(path)
    return manifest


def _foreign(path: Path) -> BackupError:
    return BackupError(f"{path} was not made by juno backup. One person's archive goes to juno importjournal.")


def _damaged(path: Path) -> BackupError:
    return BackupError(f"{path} is cut short or damaged. Copy it again, or use another backup.")
