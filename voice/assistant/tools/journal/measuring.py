"""The worst, the average, and the last."""

from datetime import date
from typing import cast

from symptoms.insights.diary import SLEEP
from symptoms.language.reports import Kind
from voice.assistant.results import Answer, Scope
from voice.assistant.steps import Average, Last, Step, Worst
from voice.assistant.tools.journal import figures, wording
from voice.assistant.tools.journal.counting import how_often
from voice.assistant.tools.journal.inquiry import MOST_NAMED, Inquiry, inquire
from voice.assistant.tools.journal.spans import between
from voice.assistant.tools.journal.unanswerable import tool, which
from voice.engines.dialogue.describe import number

PLEASANT_MOODS = ("good mood", "calm")


@tool
def worst(step: Worst, scope: Scope) -> Answer:
    inquiry = inquire(step, scope, usual_kind=Kind.SYMPTOM)
    if inquiry.kind == Kind.SLEEP and not inquiry.name:
        inquiry = inquiry.narrowed(names=("sleep",))  # a nap is not a short night
    names = [name for name, _ in inquiry.names()]
    if not names:
        return inquiry.nothing()
    if len(names) > 1 and inquiry.kind not in (None, Kind.SYMPTOM):  # they share no scale
        raise which(cast(Step, step), "subject.name", names[:MOST_NAMED])
    rated = figures.ratings(inquiry)
    if amounts := figures.amounts(inquiry):
        return _extreme_amount(inquiry, step.end, amounts[0], rated.entries)
    if not rated.rated:
        return _never_rated(inquiry, rated.entries)
    more_is_better = inquiry.kind == Kind.SLEEP or names[0] in PLEASANT_MOODS
    highest = step.end in ("highest", "best" if more_is_better else "worst")
    at_that_level = inquiry.entries.filter(severity=rated.high if highest else rated.low)
    entry, ties = at_that_level.latest("at", "created_at"), at_that_level.count()
    report = entry.as_report()
    figure = wording.rating(cast(float, entry.severity)) if entry.name == inquiry.name else wording.thing(report)
    subject = inquiry.name or {Kind.SYMPTOM: "symptom"}.get(cast(Kind, inquiry.kind), names[0])
    when = wording.moment(report, scope.now)
    said = (
        f"Your {'highest' if highest else 'lowest'}-rated {subject}{inquiry.limits} {inquiry.span.words} was {figure}"
    )
    return inquiry.answer_with(
        [entry],
        f"{said}, {when}.",
        f"{wording.counted(ties - 1, 'earlier entry', 'earlier entries')} had the same rating." if ties > 1 else "",
        inquiry.includes(),
        _left_out(inquiry, rated),
        inquiry.unrated(),
        among=rated.entries,
    )


@tool
def average(step: Average, scope: Scope) -> Answer:
    inquiry = inquire(step, scope, usual_kind=Kind.SYMPTOM)
    rated = figures.ratings(inquiry)
    if not rated.entries:
        return inquiry.nothing()
    if amounts := figures.amounts(inquiry):
        told = amounts[:MOST_NAMED]
        rest = rated.entries - sum(each.entries for each in told)
        why = "with no amount" if told == amounts else "of other things, or with no amount"
        return inquiry.answer(
            f"{inquiry.span.words}, you averaged {'; and '.join(each.said_mean() for each in told)}.",
            f"That leaves out {wording.entries(rest)} {why}." if rest else "",
            count=rated.entries,
        )
    if not rated.rated:
        return _never_rated(inquiry, rated.entries)
    if inquiry.kind == Kind.MOOD and len(names := inquiry.names()) > 1:  # calm at 8 and anxiety at 8 have no mean
        raise which(cast(Step, step), "subject.name", [name for name, _ in names[:MOST_NAMED]])
    spread = f", between {number(rated.low)} and {number(rated.high)}" if rated.low < rated.high else ""
    source = wording.counted(rated.rated, "rating")
    said = f"Your {inquiry.what} averaged {wording.rating(rated.mean)} {inquiry.span.words}, from {source}{spread}."
    return inquiry.answer(said, _left_out(inquiry, rated), count=rated.entries)


@tool
def last(step: Last, scope: Scope) -> Answer:
    inquiry, today = inquire(step, scope), scope.now.date()
    entry = inquiry.entries.order_by(*(("at", "created_at") if step.first else ("-at", "-created_at"))).first()
    if entry is None:
        return _none_then(inquiry)
    report = entry.as_report()
    limited = inquiry.span.since or inquiry.span.until < today
    within = inquiry.limits + (f" {inquiry.span.words}" if limited else "")
    ago = (today - report.at.date()).days
    return inquiry.answer_with(
        [entry],
        f"The {'first' if step.first else 'last'} one you logged{within} was {wording.dated(report, scope.now)}.",
        f"That's {ago:,} days ago." if ago >= wording.WEEK else "",
        inquiry.narrowed(**{"until" if step.first else "since": report.at.date()}).unrated(),
    )


def _none_then(inquiry: Inquiry) -> Answer:
    """Whoever asks whether they took it today wants to know when they last did."""
    nothing, since = inquiry.nothing(), inquiry.span.since
    if since is None:
        return nothing
    before = inquiry.during(between(None, since, inquiry.now.date())).entries.order_by("-at", "-created_at").first()
    if before is None:
        return nothing
    said = f"I have no {inquiry.what} logged {inquiry.span.words}."
    return inquiry.answer_with(
        [before],
        said,
        inquiry.opposite(),
        f"The last before that was {wording.dated(before.as_report(), inquiry.now)}.",
    )


def _extreme_amount(inquiry: Inquiry, end: str, usual: figures.Amounts, entries: int) -> Answer:
    """Whether a high reading is a bad one is not Juno's to say, so "worst" gets both ends."""
    if inquiry.kind == Kind.SLEEP:
        end = {"worst": "lowest", "best": "highest"}.get(end, end)
    ends = [end] if end in ("highest", "lowest") else ["highest", "lowest"]
    rest = entries - usual.entries
    left_out = f"That leaves out {wording.entries(rest)} with another unit, or no amount." if rest else ""
    if usual.kind not in figures.BY_ENTRY:
        told = [_extreme_day(usual, each, inquiry.now.date()) for each in ends]
        return inquiry.answer(f"{inquiry.span.words}, {', and '.join(told)}.", left_out, count=entries)
    ranked = inquiry.entries.filter(unit=usual.unit).exclude(value=None)
    found = [ranked.order_by("-value" if each == "highest" else "value", "-at")[0] for each in ends]
    if len(found) > 1 and found[0] == found[1]:
        alone = "they were all the same. The latest" if usual.entries > 1 else "the only one"
        said = f"{inquiry.span.words}, {alone} was {wording.dated(found[0].as_report(), inquiry.now)}."
        return inquiry.answer_with(found[:1], said, left_out, among=entries)
    told = [f"the {each} was {wording.dated(e.as_report(), inquiry.now)}" for each, e in zip(ends, found, strict=True)]
    return inquiry.answer_with(found, f"{inquiry.span.words}, {', and '.join(told)}.", left_out, among=entries)


def _extreme_day(amounts: figures.Amounts, end: str, today: date) -> str:
    latest_first = sorted(amounts.by_day, reverse=True)
    day = (max if end == "highest" else min)(latest_first, key=amounts.by_day.__getitem__)
    amount, when = amounts.said(round(amounts.by_day[day], 1)), wording.on_day(date.fromordinal(day), today)
    if (amounts.kind, amounts.name) == SLEEP:
        return f"your {'longest' if end == 'highest' else 'shortest'} night was {amount}, ending {when}"
    return f"the {'most' if end == 'highest' else 'least'} in one day was {amount}, {when}"


def _never_rated(inquiry: Inquiry, entries: int) -> Answer:
    lacking = "a rating out of 10" if inquiry.kind in figures.FELT else "an amount"
    said = f"You logged {how_often(inquiry, entries)} {inquiry.span.words}, but never with {lacking}."
    return inquiry.answer(said, _in_words(inquiry), count=entries)


def _left_out(inquiry: Inquiry, rated: figures.Ratings) -> str:
    if not (unrated := rated.entries - rated.rated):
        return ""
    return wording.sentences(f"I left out {wording.entries(unrated)} with no rating out of 10.", _in_words(inquiry))


def _in_words(inquiry: Inquiry) -> str:
    """A headache that was called unbearable may be the worst, though it has no number."""
    worded = inquiry.entries.filter(severity=None).exclude(original_value="")
    rows = worded.values_list("original_value", "scale").distinct().order_by("original_value")
    words = [f"{word} {scale}" if scale.startswith("out of") else word for word, scale in rows]
    return f"In your own terms, you said {wording.some_of(words, 2)}." if words else ""
