import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, cast

from django.core.management.base import CommandError, CommandParser

from accounts.management.base import UserCommand
from symptoms.exchange.archive.writing import write_archive
from symptoms.exchange.export_csv import write_csv
from symptoms.exchange.fhir.bundle import write_bundle
from symptoms.viewing import Journal

FORMATS = {".csv": "csv", ".zip": "archive", ".json": "fhir"}


class Command(UserCommand):
    help = "Writes a patient's journal to a file that only you can read."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path)
        parser.add_argument("--format", choices=FORMATS.values(), help="By default, as FILE ends: .csv, .zip or .json.")
        parser.add_argument("--overwrite", action="store_true", help="Replace FILE if it exists.")

    def handle(self, *, email: str, file: Path, format: str | None, overwrite: bool, **options: Any) -> None:
        patient = self.find(email)
        if not patient.is_patient:
            raise CommandError(f"{patient.email} is not a patient, so has no journal.")
        if not (format := format or FORMATS.get(file.suffix.lower())):
            raise CommandError("Give --format csv, archive or fhir, or end the file's name in .csv, .zip or .json.")
        try:
            with _whole_or_not_at_all(file, overwrite=overwrite) as to:
                if format == "archive":
                    write_archive(patient=patient, to=to)
                else:
                    (write_csv if format == "csv" else write_bundle)(journal=Journal(patient), to=to)
        except OSError as error:
            raise CommandError(f"Can't write {file}: {error.strerror or error}.") from error
        self.stdout.write(f"Wrote {file} ({format}, {file.stat().st_size:,} bytes).")


@contextmanager
def _whole_or_not_at_all(path: Path, *, overwrite: bool) -> Iterator[BinaryIO]:
    _check_free(path, overwrite=overwrite)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".juno-export-")  # readable by its owner alone
    draft = Path(name)
    try:
        with os.fdopen(handle, "w+b") as file:
            yield cast(BinaryIO, file)
            file.flush()
            os.fsync(handle)
        _check_free(path, overwrite=overwrite)  # a long export leaves time for one to appear
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _check_free(path: Path, *, overwrite: bool) -> None:
    if path.is_symlink() or (path.exists() and not path.is_file()):
        raise CommandError(f"{path} is not an ordinary file. Name one to write.")
    if path.exists() and not overwrite:
        raise CommandError(f"{path} already exists. Give --overwrite to replace it.")
