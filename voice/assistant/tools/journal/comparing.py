"""One period against another, per logged day, so that logging less never looks like getting better."""

from dataclasses import dataclass
from datetime import timedelta

from symptoms.language.reports import Kind
from voice.assistant.results import Answer, Scope
from voice.assistant.steps import AroundMedicine, Compare, Days
from voice.assistant.tools.journal import figures, wording
from voice.assistant.tools.journal.counting import how_often
from voice.assistant.tools.journal.inquiry import MOST_NAMED, Inquiry, inquire
from voice.assistant.tools.journal.spans import Span, between, span_of
from voice.assistant.tools.journal.unanswerable import tool, which

LATELY = 14  # days, when no period is given
FEWEST_DAYS = 4  # on each side, before a difference is put into words
FEWEST_RATINGS = 2
NOTICEABLE_SHARE, NOTICEABLE_POINTS = 0.1, 0.5
TOO_FEW = "That's too few days to tell much."
NO_CAUSE = "This can't show whether the medicine is the reason."


@dataclass(frozen=True)
class Side:
    inquiry: Inquiry
    ratings: figures.Ratings
    amounts: list[figures.Amounts]

    @classmethod
    def of(cls, inquiry: Inquiry) -> "Side":
        measured = inquiry.kind != Kind.MEDICATION and inquiry.selection.present  # doses are compared by how often
        return cls(inquiry, figures.ratings(inquiry), figures.amounts(inquiry) if measured else [])


@tool
def compare(step: Compare, scope: Scope) -> Answer:
    asked = inquire(step, scope, usual_kind=Kind.SYMPTOM)
    spans = _spans(step, asked.span, scope)
    one, other = sides = [Side.of(asked.during(span)) for span in spans]
    if asked.kind in (Kind.VITAL, Kind.MOOD) and not asked.name:
        names = list(dict.fromkeys(name for side in sides for name, _ in side.inquiry.names()))
        if len(names) > 1:
            raise which(step, "subject.name", names[:MOST_NAMED])
    if not (one.ratings.entries or other.ratings.entries):
        said = [f"I have no {asked.what} logged {spans[0].words}, or {spans[1].words}."]
    else:
        said = _by_amount(one, other) if _measured(asked, sides) else _by_days(one, other)
        said.append(NO_CAUSE if any(isinstance(each, AroundMedicine) for each in (step.period, step.other)) else "")
    includes = one.inquiry.includes() or other.inquiry.includes()
    return Answer(
        text=wording.sentences(*said, includes, spans[0].aside or spans[1].aside),
        links=tuple(
            side.inquiry.link(side.ratings.entries, label=wording.sentences(side.inquiry.span.words))
            for side in sides
            if side.ratings.entries
        ),
        resolved=one.inquiry.resolved(other=Days(since=spans[1].since, until=spans[1].until)),
    )


def _spans(step: Compare, span: Span, scope: Scope) -> tuple[Span, Span]:
    today = scope.now.date()
    if step.period == Days():
        span = between(today - timedelta(LATELY - 1), today, today)
    if step.other == Days() and span.since:  # "than usual"
        return span, Span(None, span.since - timedelta(1), "before that")
    if step.other:
        return span, span_of(step.other, step, scope, field="other")
    if isinstance(step.period, AroundMedicine) and step.period.side == "before":
        return span_of(step.period.model_copy(update={"side": "after"}), step, scope), span
    if not (span.since and span.length):
        return between(span.until + timedelta(1), today, today), span
    words = "the day before" if span.length == 1 else f"in the {span.length:,} days before"
    return span, Span(span.since - timedelta(span.length), span.since - timedelta(1), words)


def _measured(asked: Inquiry, sides: list[Side]) -> bool:
    """Whether it is one thing, and most of its entries have an amount."""
    if not (asked.kind in (Kind.VITAL, Kind.SLEEP) or len(asked.named.covers) == 1):
        return False
    with_amounts = sum(each.entries for side in sides for each in side.amounts)
    return with_amounts * 2 > sum(side.ratings.entries for side in sides)


def _by_amount(one: Side, other: Side) -> list[str]:
    keys = [[(each.name, each.unit) for each in side.amounts] for side in (one, other)]
    shared = next((key for key in keys[0] if key in keys[1]), None)
    said, chosen = [], []
    for side, own in zip((one, other), keys, strict=True):
        if not own:
            said.append(f"I have no amounts for {side.inquiry.what} {side.inquiry.span.words}.")
            continue
        chosen.append(side.amounts[own.index(shared) if shared else 0])
        said.append(f"{side.inquiry.span.words}, you averaged {chosen[-1].said_mean()}.")
    if rest := one.ratings.entries + other.ratings.entries - sum(each.entries for each in chosen):
        said.append(f"That leaves out {wording.entries(rest)} measured differently, or not at all.")
    return [*said, TOO_FEW if shared and min(len(each.by_day) for each in chosen) < FEWEST_DAYS else ""]


def _by_days(one: Side, other: Side) -> list[str]:
    said, shares, fewest = [], [], FEWEST_DAYS
    for side in (one, other):
        days = figures.days_with(side.inquiry)
        logged = len(days | figures.days_told(side.inquiry))
        said.append(_frequency(side, len(days), logged))
        shares += [len(days) / logged] if logged else []
        fewest = min(fewest, logged)
    if len(shares) < 2:
        return [*said, "So I can't compare them."]
    if fewest < FEWEST_DAYS:
        return [*said, "" if one.inquiry.span.length == 1 else TOO_FEW]
    if one.inquiry.span.overlaps(other.inquiry.span):
        return [*said, "Those two periods overlap."]
    if one.inquiry.span.until < other.inquiry.span.until:
        return [*said, _verdict(other, one, shares[1] - shares[0])]
    return [*said, _verdict(one, other, shares[0] - shares[1])]


def _frequency(side: Side, days: int, logged: int) -> str:
    inquiry, rated = side.inquiry, side.ratings
    if not logged:
        return f"You logged no days {inquiry.span.words}."
    logged_days = "" if inquiry.span.length == 1 else wording.counted(logged, "logged day")
    if not rated.entries:
        return (
            f"{inquiry.span.words}, there was no {inquiry.name or 'such'} entry{logged_days and ' in '}{logged_days}."
        )
    said = f"{inquiry.span.words}, you logged {how_often(inquiry, rated.entries)}"
    said += logged_days and f", on {days:,} of {logged_days}"
    if rated.rated:
        some = " where rated" if rated.rated < rated.entries else ""
        said += f", {'averaging' if rated.rated > 1 else 'at'} {wording.rating(rated.mean)}{some}"
    return f"{said}."


def _verdict(later: Side, earlier: Side, difference: float) -> str:
    if not earlier.inquiry.narrowed(since=None, present=None, at_least=None, at_most=None).entries.exists():
        return "You had never logged it before, so it may be new, or you may not have been tracking it."
    often = "about as often" if abs(difference) < NOTICEABLE_SHARE else "more often" if difference > 0 else "less often"
    said = f"So in the later period it came up {often}"
    if min(later.ratings.rated, earlier.ratings.rated) < FEWEST_RATINGS:
        return f"{said}."
    points = later.ratings.mean - earlier.ratings.mean
    level = "about the same" if abs(points) < NOTICEABLE_POINTS else "higher" if points > 0 else "lower"
    return f"{said}, and was rated {level}."
