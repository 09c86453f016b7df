"""Which accounts were erased, and when. It is kept outside the database, so that an older backup can't revive them."""

import hashlib
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from accounts.models import User


def note_erasure(person: User) -> None:
    _path().touch(mode=0o600)
    with _path().open("a") as ledger:
        ledger.write(f"{timezone.now().timestamp():.6f} {_digest(person)}\n")


def erased_since(moment: datetime) -> list[User]:
    """Those who are in the database all the same."""
    lines = _path().read_text(errors="replace").splitlines() if _path().exists() else []
    digests = {digest for at, _, digest in (line.partition(" ") for line in lines) if _is_after(at, moment)}
    return [person for person in User.objects.only("email").iterator() if _digest(person) in digests]


def _is_after(timestamp: str, moment: datetime) -> bool:
    try:
        return float(timestamp) > moment.timestamp()
    except ValueError:  # a line that a full disk cut short
        return False


def _digest(person: User) -> str:
    """Of both, as another database can give the id to someone else, and the address can sign up again."""
    return hashlib.sha256(f"{person.pk} {person.email}".encode()).hexdigest()


def _path() -> Path:
    return settings.DATA_DIR / "erased"
