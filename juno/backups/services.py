"""Backing up and restoring a whole installation, while it serves."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from shutil import rmtree

import psycopg
from django import db
from django.conf import settings
from django.core.management import call_command
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.crypto import salted_hmac
from filelock import FileLock, Timeout

from accounts.erasure.ledger import erased_since
from accounts.erasure.services import erase, lock_account
from juno.backups import archive, postgresql, sqlite
from juno.backups.archive import BackupError, Manifest
from juno.backups.live import outdate
from juno.data_folder import private_file
from symptoms.exchange.models import upload_folder

DATABASES = {"sqlite": sqlite, "postgresql": postgresql}


@dataclass(frozen=True)
class Restored:
    made_at: datetime
    erased_again: int
    key_replaced: bool  # running processes still have the one before
    key_differs: bool  # from the backup's, and could not be replaced


def back_up(*, path: Path) -> None:
    with _scratch_folder() as scratch, archive.writing(path) as writer:
        created_at = timezone.now()
        database = DATABASES[db.connection.vendor].dump(writer, scratch)
        if not database.migrations:
            raise BackupError("There is nothing to back up here. Check JUNO_DATA_DIR and DATABASE_URL.")
        for upload in upload_folder().glob("*.upload"):
            with suppress(FileNotFoundError):  # its import has just finished
                writer.add(f"imports/{upload.name}", upload)
        if _key_is_stored():
            writer.add(archive.SECRET_KEY, _key_file())
        writer.finish(
            Manifest(
                format="juno-backup",
                version=archive.VERSION,
                created_at=created_at,
                key_digest=_key_digest(),
                database=database,
                members=writer.members,
            )
        )


def restore(*, path: Path, replace: bool) -> Restored:
    database = DATABASES[db.connection.vendor]
    with _scratch_folder() as folder:
        with _saying("Nothing was changed."):
            manifest = archive.unpack(path, folder)
            unapplied = _migrations_since(manifest)
            if not replace and database.holds_data():
                raise BackupError("This Juno holds data already. To lose it for the backup's, add --replace.")
            with database.replacing(manifest.database, folder) as live:
                if unapplied:
                    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
                outdate(live)
                erased = erased_since(manifest.created_at)
                for person in erased:
                    lock_account(person=person)
        with _saying("The database was restored, but not all the rest. Run it again, with --replace."):
            for upload in folder.glob("imports/*"):
                upload.replace(upload_folder() / upload.name)
            differs = manifest.key_digest != _key_digest()
            if replaced := differs and archive.SECRET_KEY in manifest.members and _key_is_stored():
                (folder / archive.SECRET_KEY).replace(_key_file())
            for person in erased:
                erase(person=person)
    return Restored(manifest.created_at, len(erased), key_replaced=replaced, key_differs=differs and not replaced)


def _migrations_since(manifest: Manifest) -> set[tuple[str, str]]:
    if manifest.database.vendor != db.connection.vendor:
        raise BackupError(f"That backup is of {manifest.database.vendor}, and this Juno uses {db.connection.vendor}.")
    known, applied = set(MigrationLoader(None).graph.nodes), set(manifest.database.migrations)
    if unknown := applied - known:
        raise BackupError(
            f"A newer Juno made that backup: it has the migration {'.'.join(min(unknown))}. Upgrade Juno."
        )
    return known - applied


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    """In the data folder, which is private. Its name is fixed, so the next run clears up after one that was killed."""
    folder = settings.DATA_DIR / "backup-scratch"
    with _saying(""):
        try:
            lock = FileLock(private_file(settings.DATA_DIR / "backup.lock")).acquire(blocking=False)
        except Timeout:
            raise BackupError("Another backup or restore is running. Wait for it to finish.") from None
        with lock:
            rmtree(folder, ignore_errors=True)
            folder.mkdir(mode=0o700)
            try:
                yield folder
            finally:
                rmtree(folder, ignore_errors=True)


@contextmanager
def _saying(consequence: str) -> Iterator[None]:
    """Gives each failure as one line."""
    try:
        yield
    except BackupError as error:
        raise BackupError(f"{error} {consequence}".strip()) from error
    except OSError as error:
        raise BackupError(f"{error.strerror}: {error.filename or 'while copying'}. {consequence}".strip()) from error
    except (db.Error, sqlite3.Error, psycopg.Error) as error:
        cause = str(error).strip().partition("\n")[0]  # the next lines can quote a row
        raise BackupError(f"Cannot use the database ({cause}). {consequence}".strip()) from error


def _key_file() -> Path:
    return settings.DATA_DIR / "secret_key"


def _key_is_stored() -> bool:
    """As against given in JUNO_SECRET_KEY, which is the operator's to keep."""
    return _key_file().exists() and _key_file().read_text() == settings.SECRET_KEY


def _key_digest() -> str:
    return salted_hmac("juno.backups", "key", algorithm="sha256").hexdigest()
