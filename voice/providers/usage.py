"""Minutes of hosted voice, and the daily cap on them."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, Q, Sum
from django.db.models.functions import Greatest
from django.utils import timezone

from accounts.models import User
from voice.engines.endpoints import fault_for
from voice.providers.models import Limits, LiveUsage, PatientCap
from voice.thread.models import Call

REPORTED_DAYS = 30


@dataclass(frozen=True)
class Totals:
    email: str
    minutes_today: float
    daily_minutes: int | None
    minutes: float
    sessions: int
    unconfirmed: int


def record_live_usage(
    *, call: Call, session_id: str, seconds: float, close_reason: str = "", confirmed: bool = False
) -> None:
    """`seconds` is the session's total so far. A late report never lowers it, and the provider's last word stands."""
    running = LiveUsage.objects.filter(call=call, session_id=session_id[:200], confirmed=False)
    if close_reason or confirmed or not running.update(seconds=Greatest("seconds", seconds), updated_at=timezone.now()):
        _open_or_settle(call, session_id, seconds, close_reason, confirmed)


@transaction.atomic
def _open_or_settle(call: Call, session_id: str, seconds: float, close_reason: str, confirmed: bool) -> None:
    if not User.objects.select_for_update(no_key=True).filter(pk=call.owner_id, erasing_at=None).first():
        return  # the last report of a session that erasure closed
    usage, _ = LiveUsage.objects.select_for_update().get_or_create(
        owner_id=call.owner_id, call=call, session_id=session_id[:200]
    )
    if usage.confirmed:
        return
    usage.seconds = max(0 if confirmed else usage.seconds, seconds)
    if close_reason:
        usage.close_reason = fault_for(close_reason).code
    usage.confirmed = confirmed
    usage.updated_at = timezone.now()
    usage.save()


def record_clip_usage(*, seconds: float) -> None:
    LiveUsage.objects.create(seconds=seconds)


def clip_minutes() -> float:
    """Over the reported days. They count towards nobody's cap."""
    recent = LiveUsage.objects.filter(owner=None, updated_at__gt=timezone.now() - timedelta(days=REPORTED_DAYS))
    return recent.aggregate(total=Sum("seconds", default=0))["total"] / 60


def seconds_today(user: User) -> float:
    """By the patient's own clock. Of a session that ran past midnight, only the part since then counts."""
    midnight = timezone.localtime(timezone=user.zone).replace(hour=0, minute=0, second=0, microsecond=0)
    sessions = user.live_usage.filter(updated_at__gte=midnight).values_list("seconds", "updated_at")
    return sum(min(seconds, (until - midnight).total_seconds()) for seconds, until in sessions)


def daily_minutes(user: User, limits: Limits) -> int | None:
    return (PatientCap.objects.filter(patient=user).first() or limits).daily_minutes


def seconds_left(user: User, limits: Limits) -> float | None:
    cap = daily_minutes(user, limits)
    return None if cap is None else max(0.0, cap * 60 - seconds_today(user))


def totals_by_patient() -> list[Totals]:
    """Over the reported days, with the heaviest use first."""
    limits = Limits.current()
    recent = User.objects.filter(live_usage__updated_at__gt=timezone.now() - timedelta(days=REPORTED_DAYS))
    patients = recent.annotate(
        seconds=Sum("live_usage__seconds"),
        sessions=Count("live_usage"),
        unconfirmed=Count("live_usage", filter=Q(live_usage__confirmed=False)),
    )
    return [
        Totals(
            email=patient.email,
            minutes_today=seconds_today(patient) / 60,
            daily_minutes=daily_minutes(patient, limits),
            minutes=patient.seconds / 60,
            sessions=patient.sessions,
            unconfirmed=patient.unconfirmed,
        )
        for patient in patients.order_by("-seconds")
    ]
