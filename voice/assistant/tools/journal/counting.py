"""How many, how much, and what was logged."""

from datetime import date

from symptoms.language.reports import Kind
from symptoms.taps.offers import CRASHED
from symptoms.timeline.crashes import crashes, days_within
from symptoms.timeline.periods import Period
from symptoms.validators import EARLIEST
from voice.assistant.results import Answer, Scope
from voice.assistant.steps import Count, List
from voice.assistant.tools.journal import figures, wording
from voice.assistant.tools.journal.inquiry import MOST_NAMED, Inquiry, inquire
from voice.assistant.tools.journal.unanswerable import tool
from voice.assistant.tools.journal.wording import counted

MOST_READ_OUT = 4
MOST_DAYS_READ_OUT = 7
ONLY_WHAT_WAS_TOLD = "I only know about the ones you told me."


@tool
def count(step: Count, scope: Scope) -> Answer:
    inquiry = inquire(step, scope)
    if inquiry.selection.crash and inquiry.selection.present and not (inquiry.named.name or inquiry.limits):
        return _crashes(inquiry)
    entries = inquiry.entries.count()
    if inquiry.selection.present is False and inquiry.kind == Kind.SYMPTOM:
        return _days_without(inquiry, entries)
    if not entries:
        return inquiry.nothing()
    if step.of == "amount" and inquiry.kind != Kind.VITAL and (amounts := figures.amounts(inquiry)):
        return _totals(inquiry, amounts, entries)
    days = counted(len(figures.days_with(inquiry)), "day")
    if step.of == "days":
        said = f"You logged {inquiry.what} on {days} {inquiry.span.words}."
    else:
        spread = f", on {days}" if entries > 1 and inquiry.span.length != 1 else ""
        said = f"You logged {how_often(inquiry, entries)} {inquiry.span.words}{spread}."
    no_amounts = "None of that has an amount to add up." if step.of == "amount" and inquiry.kind != Kind.VITAL else ""
    caution = ONLY_WHAT_WAS_TOLD if inquiry.selection.present is False else inquiry.gaps()
    return inquiry.answer(said, "" if inquiry.kind in figures.FELT else no_amounts, caution, count=entries)


@tool
def list_entries(step: List, scope: Scope) -> Answer:
    inquiry = inquire(step, scope)
    names = inquiry.names()
    entries = sum(times for _, times in names)
    if not entries:
        return inquiry.nothing()
    if entries <= MOST_READ_OUT:
        found = list(inquiry.entries.order_by("at", "created_at"))
        reports = [entry.as_report() for entry in found]
        told = "; ".join(wording.dated(report, scope.now) for report in reports)
        if inquiry.span.length == 1:
            told = "; ".join(
                wording.timed(each, scope.now) if inquiry.name else wording.thing(each) for each in reports
            )
        said = f"{inquiry.span.words}, you logged {wording.entries(entries) + ': ' if entries > 1 else ''}{told}."
        return inquiry.answer_with(found, said, inquiry.unrated(), among=entries)
    if len(names) == 1:
        latest = inquiry.entries.latest("at", "created_at").as_report()
        said = f"You logged {how_often(inquiry, entries)} {inquiry.span.words}."
        return inquiry.answer(
            said, _which_days(inquiry), f"The latest was {wording.dated(latest, scope.now)}.", count=entries
        )
    return inquiry.answer(*_by_name(inquiry, entries), count=entries, names_said=True)


def how_often(inquiry: Inquiry, entries: int) -> str:
    """Such as "headache 3 times", or "2 missed doses of midodrine"."""
    if inquiry.kind == Kind.MEDICATION:
        doses = counted(entries, "dose" if inquiry.selection.present else "missed dose")
        return f"{doses} of {inquiry.name}" if inquiry.name else doses
    if inquiry.name == CRASHED.name:
        return f"a crash{inquiry.limits} {wording.times(entries)}"
    if inquiry.kind is None and not inquiry.name and inquiry.selection.present is not False:
        return wording.entries(entries) + inquiry.limits
    return f"{inquiry.what} {wording.times(entries)}"


def _which_days(inquiry: Inquiry) -> str:
    days = [date.fromordinal(day) for day in sorted(figures.days_with(inquiry))]
    if not 1 < len(days) <= MOST_DAYS_READ_OUT:
        return ""
    return f"That was on {wording.joined([wording.day_name(day, inquiry.now.date()) for day in days])}."


def _by_name(inquiry: Inquiry, entries: int) -> list[str]:
    """Too many to read out. "No headache" is an entry, but must not be heard as a headache."""
    present = inquiry.selection.present
    names = (inquiry.narrowed(present=True) if present is None else inquiry).names()
    if inquiry.span.length == 1 and inquiry.kind is None:  # how the day went matters more than the daily tablets
        felt = dict(inquiry.narrowed(kind=Kind.SYMPTOM, present=True).names())
        names.sort(key=lambda row: row[0] not in felt)
    repeated = any(times > 1 for _, times in names[: MOST_READ_OUT + 1])
    told = [_tallied(name, times, with_times=repeated) for name, times in names]
    rest = entries - sum(times for _, times in names)
    about = f" for {inquiry.what}" if inquiry.kind or present is not None else ""
    return [
        f"You have {wording.entries(entries)}{about} {inquiry.span.words}"
        + (f": {wording.some_of(told, MOST_READ_OUT)}." if told else "."),
        f"{rest:,} of them {'is' if rest == 1 else 'are'} about something absent, missed or routine." if rest else "",
    ]


def _tallied(name: str, times: int, *, with_times: bool) -> str:
    if name == Kind.NOTE:
        return counted(times, "note")
    return f"{name} {wording.times(times)}" if with_times else name


def _totals(inquiry: Inquiry, amounts: list[figures.Amounts], entries: int) -> Answer:
    totals = [each.said(round(each.total, 3 if each.kind == Kind.MEDICATION else 1)) for each in amounts]
    without = entries - sum(each.entries for each in amounts)
    source = (
        counted(entries - without, "dose") if inquiry.kind == Kind.MEDICATION else wording.entries(entries - without)
    )
    said = f"You logged {wording.some_of(totals, MOST_NAMED)} {inquiry.span.words}"
    daily = len(amounts) == 1 and len(amounts[0].by_day) > 1 and inquiry.kind != Kind.MEDICATION
    return inquiry.answer(
        said + (f", from {source}." if entries > 1 else "."),
        f"That's about {amounts[0].said_mean()}." if daily else "",
        f"That leaves out {wording.entries(without)} with no amount." if without else "",
        inquiry.gaps(),
        count=entries,
        names_said=len(amounts) <= MOST_NAMED and not without,
    )


def _crashes(inquiry: Inquiry) -> Answer:
    """As on the timeline, crash days that touch are one crash."""
    period = Period(inquiry.span.since or EARLIEST.date(), inquiry.span.until)
    spells = [spell for spell in crashes(inquiry.journal) if spell.overlap(period)]
    if not spells:
        return inquiry.nothing()
    days = counted(len(days_within(period, spells)), "day")
    said = f"You logged {counted(len(spells), 'crash', 'crashes')} {inquiry.span.words}, covering {days}."
    if began_earlier := spells[0].since < period.since:
        inquiry = inquiry.narrowed(since=spells[0].since)
    earlier = f"That includes one that began {wording.on_day(spells[0].since, inquiry.now.date())}."
    return inquiry.answer(said, earlier if began_earlier else "", inquiry.gaps(), count=inquiry.entries.count())


def _days_without(inquiry: Inquiry, entries: int) -> Answer:
    """A day is clear only if they said so, and didn't have it later. One on which it went unmentioned is told apart."""
    anywhere = {"kind": "", "names": None, "crash": True} if inquiry.name == CRASHED.name else {}
    had_it = figures.days_with(inquiry.narrowed(present=True, **anywhere))
    clear = figures.days_with(inquiry) - had_it if inquiry.name else set()
    silent = figures.days_told(inquiry) - had_it - clear
    name, words = (inquiry.name or "symptoms") + inquiry.limits, inquiry.span.words
    unmentioned = f"you logged other things but no {name}"
    if clear:
        said = [f"You said you had no {name} on {counted(len(clear), 'day')} {words}."]
        said += [f"On {counted(len(silent), 'other day')}, {unmentioned}."] if silent else []
    elif silent:
        said = [f"On {counted(len(silent), 'day')} {words}, {unmentioned}."]
    else:
        said = [f"I have no day without {name} logged {words}."]
    return inquiry.answer(*said, inquiry.gaps(), count=entries)
