"""Time zones and the countries that they lie in, from the IANA database."""

from functools import cache
from importlib.resources import files

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


@cache
def _zone_names() -> frozenset[str]:
    return frozenset(name for (name,) in _rows("zones"))


def validate_timezone(name: str) -> None:
    if name not in _zone_names():
        raise ValidationError(_("Unknown time zone. Use a name such as Europe/London."))
