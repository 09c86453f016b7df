"""Decides by its content whether a file may be kept, and has a child process take its metadata out."""

import json
import re
import subprocess
import sys
import threading
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from voice.thread.attachments import cleaner
from voice.thread.attachments.models import Attachment

MOST_MEGABYTES = 15
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_SECONDS = 20
SIGNATURES = {
    Attachment.Kind.PHOTO: re.compile(
        rb"\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF.{4}WEBP|.{4}ftyp(?:hei[cxms]|mif1)", re.DOTALL
    ),
    Attachment.Kind.PDF: re.compile(rb"(?:\xef\xbb\xbf)?\s{0,16}%PDF-"),
}
_children = threading.BoundedSemaphore(2)  # calls need the rest of the machine


@dataclass(frozen=True, kw_only=True)
class CleanFile:
    kind: Attachment.Kind
    media_type: str
    pages: int
    preview: bytes
    whole: bytes


def clean(data: bytes) -> CleanFile:
    """Raises ValidationError, which says what is wrong with the file."""
    if len(data) > MOST_BYTES:
        raise _refusal("size")
    kind = next((kind for kind, signature in SIGNATURES.items() if signature.match(data)), None)
    if kind is None:
        raise _refusal("type" if data else "empty")
    line, _newline, files = _in_a_child(kind, data).partition(b"\n")
    facts = json.loads(line)
    if "unfit" in facts:
        raise _refusal(facts["unfit"])
    preview, whole = files[: facts["preview"]], files[facts["preview"] :]
    return CleanFile(
        kind=kind, media_type=facts["media_type"], pages=facts.get("pages", 0), preview=preview, whole=whole
    )


def too_large() -> str:
    return _("That file is larger than %d MB.") % MOST_MEGABYTES


def _in_a_child(kind: str, data: bytes) -> bytes:
    if not _children.acquire(timeout=MOST_SECONDS / 4):
        raise _refusal("busy")
    # The child's errors can quote the file, so they are captured and go no further.
    command = [sys.executable, "-I", cleaner.__file__, kind]
    try:
        return subprocess.run(command, input=data, capture_output=True, timeout=MOST_SECONDS, check=True).stdout
    except subprocess.TimeoutExpired:
        raise _refusal("slow") from None
    except subprocess.CalledProcessError:
        raise _refusal("damaged") from None
    finally:
        _children.release()


def _refusal(reason: str) -> ValidationError:
    messages = {
        "size": too_large(),
        "empty": _("That file is empty."),
        "type": _("Juno can keep a photo (JPEG, PNG, WebP or HEIC) or a PDF. That file is something else."),
        "pixels": _("That photo has more than %d megapixels.") % (cleaner.MOST_PIXELS // 1_000_000),
        "pages": _("That PDF has more than %d pages.") % cleaner.MOST_PAGES,
        "password": _("That PDF needs a password. Save a copy without one, or send a photo of it."),
        "damaged": _("Juno couldn’t read that file. It may be damaged, or only partly downloaded."),
        "slow": _("That file took too long to read. Try a smaller one."),
        "busy": _("Juno is busy with other files. Please try again in a moment."),
    }
    return ValidationError({"file": ValidationError(messages[reason], code=reason)})
