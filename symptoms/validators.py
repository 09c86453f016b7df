"""What a journal can hold, whichever way it is written to."""

import math
import re
from datetime import UTC, datetime, timedelta

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

EARLIEST = datetime(1900, 1, 1, tzinfo=UTC)
FURTHEST_AHEAD = timedelta(days=2)  # room for a wrong clock or time zone
UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


def validate_text(text: str) -> None:
    if UNSTORABLE.search(text):
        raise ValidationError(_("This contains a null character or half of a Unicode pair."), code="invalid")


def validate_name(name: str) -> None:
    validate_text(name)
    if not name.strip():
        raise ValidationError(_("A name can’t be blank."), code="blank")


def validate_finite(number: float) -> None:
    if not math.isfinite(number):
        raise ValidationError(_("This must be an ordinary number."), code="invalid")


def validate_moment(moment: datetime) -> None:
    if timezone.is_naive(moment):
        raise ValidationError(_("This time has no time zone."), code="invalid")
    if moment < EARLIEST:
        raise ValidationError(_("This date is before 1900."), code="too_early")
    if moment > timezone.now() + FURTHEST_AHEAD:
        raise ValidationError(_("This date is in the future. The journal holds what has happened."), code="future")
