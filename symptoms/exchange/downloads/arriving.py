"""A file on its way up from a browser, in pieces, because Daphne holds each request whole in memory."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.exchange import limits

PIECE_BYTES = 1_000_000  # under what proxies allow a request by default
MOST_BYTES = 2048 * limits.MB
SPARE_DISK_BYTES = 500 * limits.MB
ABANDONED_AFTER_SECONDS = 15 * 60


class ArrivedFile(UploadedFile):
    def temporary_file_path(self) -> str:
        """Lets it be moved instead of copied."""
        assert self.file
        return self.file.name


def too_large() -> str:
    return _("This file is larger than %(size)s, the most that Juno can take.") % {"size": filesizeformat(MOST_BYTES)}


def check_size(*, size: int, opening: bytes) -> None:
    """Judges a file by its first bytes, so that the rest need not be sent."""
    if size > MOST_BYTES:
        raise ValidationError(too_large())
    may_be_apples = opening.startswith(b"PK") or b"<" in opening[:64]
    if size > limits.TABLE_BYTES and not may_be_apples:
        message = _("This file is larger than %(size)s, the most for a spreadsheet. Split it by year.")
        raise ValidationError(message % {"size": filesizeformat(limits.TABLE_BYTES)})
    if shutil.disk_usage(_folder()).free < size + SPARE_DISK_BYTES:
        raise ValidationError(_("Juno’s server has no room for this file. Tell whoever runs it."))


def receive_piece(*, patient: User, upload: UUID, size: int, offset: int, piece: bytes) -> None:
    """Sending a piece again is harmless. A first piece takes the place of whatever the patient was sending before."""
    path = _path(patient, upload)
    if offset == 0:
        check_size(size=size, opening=piece)
        discard_arriving(patient)
        path.touch(mode=0o600)
    if offset + len(piece) > min(size, MOST_BYTES) or offset > _size_of(path):
        raise _interrupted()
    try:
        with path.open("r+b") as file:
            file.seek(offset)
            file.write(piece)
    except FileNotFoundError:
        raise _interrupted() from None


@contextmanager
def arrived(*, patient: User, upload: UUID, name: str, size: int) -> Iterator[UploadedFile]:
    """The whole file, to be taken now or never."""
    path = _path(patient, upload)
    try:
        if _size_of(path) != size:
            raise _interrupted()
        with path.open("rb") as file:
            yield ArrivedFile(file, name=name, size=size)
    finally:
        path.unlink(missing_ok=True)


def discard_arriving(patient: User) -> None:
    for path in _folder().glob(f"{patient.pk}.*"):
        path.unlink(missing_ok=True)


def sweep_arriving() -> None:
    for path in _folder().iterdir():
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - ABANDONED_AFTER_SECONDS:
                path.unlink()


def _interrupted() -> ValidationError:
    return ValidationError(_("Part of the file didn’t arrive. Choose it again."))


def _size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return -1


def _path(patient: User, upload: UUID) -> Path:
    return _folder() / f"{patient.pk}.{upload}"


def _folder() -> Path:
    folder = settings.DATA_DIR / "arriving"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder
