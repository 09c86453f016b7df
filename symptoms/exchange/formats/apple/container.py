"""Finds the export's XML, in a zip or alone, and reads it a piece at a time."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Unreadable

GB = 1 << 30
MOST_ZIP_BYTES, MOST_XML_BYTES = 2 * GB, 16 * GB
MOST_DIRECTORY_BYTES = 4 << 20  # some 30,000 workout routes and electrocardiograms
MOST_CANDIDATES = 20
PIECE = 1 << 18
ZIP, FOLDER = b"PK\x03\x04", b"apple_health_export/"
XML = re.compile(rb"(?:\xef\xbb\xbf)?\s*<")
EXPORT = re.compile(rb"<(?:!DOCTYPE\s+)?HealthData\b")
CLINICAL = b"<ClinicalDocument"
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError, OSError)


def recognises(path: Path) -> bool:
    """True too of a damaged export and of its clinical document, so that reading can say what is wrong."""
    head = _head(path)
    if not head.startswith(ZIP):
        return _is_export(head) or _is_clinical(head)
    if FOLDER in head[:200]:
        return True
    try:
        with _zip(path) as archive:
            return bool(_exports_in(archive))
    except Unreadable:
        return False


def pieces(path: Path, progress: Callable[[float], None]) -> Iterator[bytes]:
    with ExitStack() as stack:
        head = _head(path)
        if _is_clinical(head):
            raise Unreadable(_("This is export_cda.xml, which leaves most things out. Choose the zip, or export.xml."))
        stream: IO[bytes]
        if head.startswith(ZIP):
            archive = stack.enter_context(_zip(path))
            member = _only(_exports_in(archive))
            size, stream = member.file_size, stack.enter_context(archive.open(member))  # never read past that size
        else:
            size, stream = path.stat().st_size, stack.enter_context(path.open("rb"))
        if size > MOST_XML_BYTES:
            raise Unreadable(_("Unpacked, this export is over the limit of %d GB.") % (MOST_XML_BYTES // GB))
        while piece := stream.read(PIECE):
            yield piece
            progress(stream.tell() / size)


class _GuardedFile(io.FileIO):
    """zipfile takes a zip's whole directory into memory in one read, however long that is."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > MOST_DIRECTORY_BYTES:
            raise Unreadable(_("This zip holds too many files. Unpack it, and choose export.xml."))
        return super().read(size)


@contextmanager
def _zip(path: Path) -> Iterator[zipfile.ZipFile]:
    if path.stat().st_size > MOST_ZIP_BYTES:
        raise Unreadable(_("This zip is over the limit of %d GB.") % (MOST_ZIP_BYTES // GB))
    with _GuardedFile(path) as file:
        try:
            with zipfile.ZipFile(file) as archive:
                yield archive
        except DAMAGE as error:
            raise Unreadable(_("This zip is cut short or damaged. Export it from the Health app again.")) from error


def _exports_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Its name is in the phone's language, so the export is known by how it begins."""
    documents = [each for each in archive.infolist() if each.filename.lower().endswith(".xml")]
    largest = sorted(documents, key=lambda each: -each.file_size)[:MOST_CANDIDATES]
    return [each for each in largest if not each.filename.lower().endswith("_cda.xml") and _holds_export(archive, each)]


def _holds_export(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bool:
    # Only these two methods unpack in bounded memory.
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable(_("This zip has a password or unusual compression. Unpack it, and choose export.xml."))
    with archive.open(member) as stream:
        return _is_export(stream.read(PIECE))


def _only(exports: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    if not exports:
        raise Unreadable(_("This zip has no export.xml in it. Export it from the Health app again."))
    if len(exports) > 1:
        raise Unreadable(_("This zip holds several Apple Health exports. Import only your own, one at a time."))
    return exports[0]


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(PIECE)


def _is_export(head: bytes) -> bool:
    return bool(XML.match(head) and EXPORT.search(head))


def _is_clinical(head: bytes) -> bool:
    return bool(XML.match(head)) and CLINICAL in head and not _is_export(head)
