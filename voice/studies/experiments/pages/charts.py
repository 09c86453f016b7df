"""An arm's share and its outcome over time. Every arm's charts have the same days and scale, to be read together."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from django.db.models import Max
from django.db.models.functions import TruncDate
from django.utils import timezone
from django.utils.translation import gettext as _

from symptoms.charts import Chart, Line, Point, over_days
from voice.studies.experiments.models import Allocation, Arm, Experiment
from voice.studies.experiments.pages.totals import AssignedCall, Period, periods_of

MOST_POINTS = 30


@dataclass(frozen=True)
class History:
    arm: Arm
    share: Chart
    outcome: Chart | None


def histories(experiment: Experiment, arms: Sequence[Arm], calls: dict[int, list[AssignedCall]]) -> list[History]:
    since, until = timezone.localdate(experiment.started_at), timezone.localdate(experiment.ended_at)
    days = ceil(((until - since).days + 1) / MOST_POINTS)
    periods = {arm: list(periods_of(calls.get(arm.pk, []), days=days)) for arm in arms}
    highest = max((period.outcome.high for own in periods.values() for period in own), default=1)
    returns = experiment.outcome == Experiment.Outcome.RETURNED
    title, unit, whole = (_("Came back"), "%", 100) if returns else (_("Reward"), "", 1)
    top = whole * max(ceil(highest * 5), 1) / 5

    def history(arm: Arm) -> History:
        shares = [Line(_("Share"), _share_points(arm, since, until, days))]
        outcomes = [Line(title, [_outcome_point(period, whole) for period in periods[arm]])]
        return History(
            arm,
            over_days(_("Share of calls"), shares, since, until, unit="%", scale=(0, 100)),
            over_days(title, outcomes, since, until, unit=unit, scale=(0, top)) if periods[arm] else None,
        )

    return [history(arm) for arm in arms]


def _share_points(arm: Arm, since: date, until: date, days: int) -> list[Point]:
    """The share as it stood at the end of each run of days."""
    daily = arm.allocations.annotate(day=TruncDate("at")).order_by()
    latest = Allocation.objects.filter(pk__in=daily.values("day").annotate(last=Max("pk")).values("last"))
    shares = {timezone.localdate(allocation.at): allocation.share for allocation in latest}
    points = []
    for offset in range(0, (until - since).days + 1, days):
        first = since + timedelta(offset)
        last = min(first + timedelta(days - 1), until)
        if known := [day for day in shares if day <= last]:
            points.append(Point(first, round(100 * shares[max(known)]), until=last if last > first else None))
    return points


def _outcome_point(period: Period, whole: int) -> Point:
    value, low, high = (
        round(whole * end, 2) for end in (period.outcome.value, period.outcome.low, period.outcome.high)
    )
    return Point(period.since, value, until=period.until if period.until > period.since else None, low=low, high=high)
