"""Each model's speed, failures and cost. No words are read."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from statistics import fmean
from typing import Any

import numpy as np
from django.db.models import Exists, F, OuterRef, QuerySet, Value
from django.db.models.functions import Length
from django.utils import timezone

from voice.engines.chat.records import Result, Role
from voice.providers.attempts import ReplyAttempt
from voice.providers.models import ChatRole, Limits
from voice.studies.comparison.contenders import Contender
from voice.studies.comparison.models import Price, Sample, Source
from voice.studies.small_groups import is_shown

DAYS = 30  # of calls
MOST_ATTEMPTS = 20_000
REPLIES_COSTED = 1000
FAILURES = (Result.FAILED, Result.LATE, Result.REJECTED)
_COLUMNS = (
    *("provider", "model", "role", "result", "speakable_ms", "committed_ms"),
    *("input_tokens", "output_tokens", "turn_input_tokens", "patient", "fell_back", "dropped"),
)


@dataclass(frozen=True)
class Usage:
    """The mean reply's tokens, among those whose usage was reported."""

    replies: int
    alone: float
    in_context: float
    out: float
    price: Price | None

    @property
    def cost_alone(self) -> float | None:
        return self._cost(self.alone)

    @property
    def cost_in_context(self) -> float | None:
        return self._cost(self.in_context)

    def _cost(self, tokens_in: float) -> float | None:
        if self.price is None:
            return None
        millionths = tokens_in * float(self.price.tokens_in) + self.out * float(self.price.tokens_out)
        return REPLIES_COSTED * millionths / 1e6


@dataclass(frozen=True, kw_only=True)
class Figures:
    attempts: int
    heard: bool  # otherwise, failures and fallbacks are what would have happened in a call
    median_ms: int | None
    slow_ms: int | None  # the 95th percentile
    failed_before: int
    failed_after: int
    fallbacks: int
    let_down: int  # failed at any point, or too slow for a call
    interrupted: int
    left_output: int  # of the interrupted
    dropped_characters: int
    usage: Usage | None


@dataclass(frozen=True)
class Line:
    contender: Contender
    role: ChatRole
    figures: Figures | None  # None for a small group


def table_for(source: Source) -> list[Line]:
    """A line for each role that a model has had, as each role has its own deadline."""
    groups = defaultdict(list)
    rows = _attempts(source).annotate(dropped=Length("dropped_text")).order_by("-recorded_at")
    for row in rows.values_list(*_COLUMNS, named=True)[:MOST_ATTEMPTS]:
        groups[ChatRole.values.index(row.role), Contender.named(row.provider, row.model)].append(row)
    prices = {Contender(price.provider, price.model): price for price in Price.objects.all()}
    deadline_ms, lines = Limits.current().first_words_seconds * 1000, []
    for (_order, contender), group in sorted(groups.items()):
        role, real = ChatRole(group[0].role), source == Source.PATIENTS
        hidden = real and not is_shown(len({row.patient for row in group}))
        heard = real and role != ChatRole.SHADOW
        figures = None if hidden else _figures(group, prices.get(contender), heard=heard, deadline_ms=deadline_ms)
        lines.append(Line(contender, role, figures))
    return lines


def _attempts(source: Source) -> QuerySet[Any]:
    if source == Source.INVENTED:
        return Sample.objects.annotate(patient=Value(0), fell_back=Value(False))
    fallback = ReplyAttempt.objects.filter(turn=OuterRef("turn"), request_id=OuterRef("request_id"), role=Role.FALLBACK)
    recent = ReplyAttempt.objects.filter(recorded_at__gt=timezone.now() - timedelta(days=DAYS))
    return recent.annotate(patient=F("turn__owner"), fell_back=Exists(fallback))


def _figures(rows: list[Any], price: Price | None, *, heard: bool, deadline_ms: float) -> Figures:
    def count(holds: Callable[[Any], object]) -> int:
        return sum(bool(holds(row)) for row in rows)

    def failed(row: Any) -> bool:
        return row.result in FAILURES

    def spoke(row: Any) -> bool:
        return (row.committed_ms if heard else row.speakable_ms) is not None

    def silent(row: Any) -> bool:
        """Whether a call went on, or would have gone on, without it."""
        return (failed(row) and not spoke(row)) or (not heard and (row.speakable_ms or 0) > deadline_ms)

    times = [row.speakable_ms for row in rows if row.speakable_ms is not None]
    return Figures(
        attempts=len(rows),
        heard=heard,
        median_ms=round(float(np.percentile(times, 50))) if times else None,
        slow_ms=round(float(np.percentile(times, 95))) if times else None,
        failed_before=count(lambda row: failed(row) and not spoke(row)),
        failed_after=count(lambda row: failed(row) and spoke(row)),
        fallbacks=count(lambda row: row.fell_back and row.role == Role.PRIMARY) if heard else count(silent),
        let_down=count(lambda row: failed(row) or silent(row)),
        interrupted=count(lambda row: row.result == Result.INTERRUPTED),
        left_output=count(lambda row: row.dropped),
        dropped_characters=sum(row.dropped for row in rows),
        usage=_usage([row for row in rows if None not in (row.input_tokens, row.output_tokens)], price),
    )


def _usage(rows: list[Any], price: Price | None) -> Usage | None:
    if not rows:
        return None
    return Usage(
        replies=len(rows),
        alone=fmean(row.turn_input_tokens for row in rows),
        in_context=fmean(row.input_tokens for row in rows),
        out=fmean(row.output_tokens for row in rows),
        price=price,
    )
