"""Doses and schedules, as the pages write them."""

from django.utils.translation import gettext_lazy as _

from symptoms.language.requests.regimens import Regimen

PART_LABELS = {"morning": _("morning"), "afternoon": _("afternoon"), "evening": _("evening"), "night": _("night")}
TIMES_LABELS = {1: _("once a day"), 2: _("twice a day"), 3: _("three times a day"), 4: _("four times a day")}
EVERY_LABELS = {2: _("every other day"), 7: _("once a week"), 14: _("every two weeks"), 30: _("once a month")}
AS_NEEDED = _("as needed")


def describe(regimen: Regimen) -> str:
    parts = ", ".join(str(PART_LABELS[part]) for part in regimen.parts)
    rate = frequency(regimen)
    return ", ".join(filter(None, [dose(regimen), f"{rate} ({parts})" if rate and parts else rate or parts]))


def dose(regimen: Regimen) -> str:
    if regimen.value is None:
        return ""
    counted = regimen.value == 1 and regimen.unit in ("tablets", "capsules", "puffs", "drops", "doses")
    return f"{regimen.value:.10g} {regimen.unit.removesuffix('s') if counted else regimen.unit}".strip()


def frequency(regimen: Regimen) -> str:
    if regimen.as_needed:
        return str(AS_NEEDED)
    if regimen.every_days > 1:
        return str(EVERY_LABELS.get(regimen.every_days) or _("every %d days") % regimen.every_days)
    if regimen.times_a_day:
        return str(TIMES_LABELS.get(regimen.times_a_day) or _("%d times a day") % regimen.times_a_day)
    return ""
