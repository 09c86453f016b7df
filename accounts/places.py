"""Time zones and the countries that they lie in, from the IANA database."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

# The database links these old names to another country's zone that has the same clock.
RENAMED = {
    "Africa/Asmera": "Africa/Asmara",
    "Africa/Timbuktu": "Africa/Bamako",
    "America/Coral_Harbour": "America/Atikokan",
    "America/Virgin": "America/St_Thomas",
    "Atlantic/Jan_Mayen": "Arctic/Longyearbyen",
    "Pacific/Ponape": "Pacific/Pohnpei",
    "Pacific/Truk": "Pacific/Chuuk",
    "Pacific/Yap": "Pacific/Chuuk",
}


class Place(NamedTuple):
    zone: str
    country: str


@cache
def places() -> dict[str, Place]:
    """By zone name. Browsers still report old names such as Asia/Calcutta, which lead to today's."""
    current = {zone: Place(zone, country) for country, _position, zone, *_comment in _rows("zoneinfo/zone.tab")}
    links = {row[2]: row[1] for row in _rows("zoneinfo/tzdata.zi") if row[0] == "L" and "/" in row[2]} | RENAMED
    return {old: current[new] for old, new in links.items() if new in current} | current


def country_of(zone: str) -> str:
    place = places().get(zone)
    return place.country if place else ""


def zone_choices(*, including: str) -> list[tuple[str, str]]:
    """Labelled by city first, so that typing its name finds it."""
    zones = {"UTC", including, *(place.zone for place in places().values())} & _zone_names()
    labels = {zone: ", ".join(reversed(zone.replace("_", " ").split("/"))) for zone in zones}
    return sorted(labels.items(), key=lambda choice: choice[1])


def validate_timezone(name: str) -> None:
    if name not in _zone_names():
        raise ValidationError(_("Unknown time zone. Use a name such as Europe/London."))


@cache
def _zone_names() -> frozenset[str]:
    return frozenset(name for (name,) in _rows("zones"))


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]
