"""Naming what a turn did to the journal, and how it compares with before."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from symptoms.language.reports import Intent, Kind, Precision, Report
from voice.engines.dialogue import describe
from voice.engines.dialogue.phrasebook import Phrasebook
from voice.thread.outcomes import Action, Change, Outcome
from voice.thread.recollections import MemoryAct

MOST_NAMED = 4
_ANSWERABLE = ("severity", "value", "diastolic")


def confirm(outcome: Outcome, book: Phrasebook, now: datetime) -> list[str]:
    groups: dict[str, list[str]] = {}
    for change in outcome.changes:
        if change.entry_id not in outcome.errands.from_list and (key := _phrase_key(change, outcome)):
            words = describe.name(change.entry) if key == "ended" else describe.describe(change.entry, now)
            groups.setdefault(key, []).append(words)
    if len(groups) > 1:
        groups.pop("kept", None)
    saved, notes = groups.pop("saved", []), groups.pop("note", [])
    said = [book.say(key, what=describe.listed(things[:MOST_NAMED])) for key, things in groups.items()]
    said += _name_saved(saved, book)
    if notes and outcome.intent == Intent.OTHER_LANGUAGE:
        said.append(book.say("other_language"))
    elif notes and not said and outcome.memory.act == MemoryAct.REMEMBERED:
        said.append(book.say("saved_note_remembered"))
    elif notes:
        said.append(book.say("saved_note_also" if said else "saved_note"))
    return said


def remarks(outcome: Outcome, book: Phrasebook, now: datetime) -> Iterator[str]:
    """What the selected history adds about the first entry. For a later one, "that" would be ambiguous."""
    news = [change.entry for change in outcome.changes if change.action == Action.SAVED or _newly_rated(change)]
    for entry in news[:1]:
        for before in outcome.history:
            if (before.kind, before.name) == (entry.kind, entry.name) and entry.present and not entry.ended_at:
                yield from _compare(entry, before, book, now)


def _newly_rated(change: Change) -> bool:
    return change.before is not None and change.before.severity != change.entry.severity


def _compare(entry: Report, before: Report, book: Phrasebook, now: datetime) -> Iterator[str]:
    if entry.severity is not None and before.severity is not None:
        key = "same" if entry.severity == before.severity else "lower" if entry.severity < before.severity else "higher"
        yield book.say(key, when=describe.possessive_day(before.at, now), before=describe.number(before.severity))
    elif entry.kind == Kind.VITAL and None not in (entry.value, before.value) and entry.unit == before.unit:
        yield book.say("last_reading", before=describe.reading(before))
    elif entry.kind == Kind.MEDICATION and before.precision == Precision.MINUTE and before.at.date() == now.date():
        yield book.say("last_dose", time=describe.clock(before.at))


def _name_saved(things: list[str], book: Phrasebook) -> Iterator[str]:
    # The first sentence names one entry, so that it is short and its sound is ready soon.
    named = things if len(things) <= MOST_NAMED + 1 else things[:MOST_NAMED]
    if named:
        yield book.say("saved", what=named[0])
    if named[1:]:
        yield book.say("saved_also", what=describe.listed(named[1:]))
    if len(named) < len(things):
        yield book.say("saved_more", count=len(things) - len(named))


def _phrase_key(change: Change, outcome: Outcome) -> str | None:
    match change.action:
        case Action.SAVED:
            return "note" if change.entry.kind == Kind.NOTE else "saved"
        case Action.CHANGED if change.before:
            return "reverted" if outcome.undoes is not None else _kind_of_change(change.before, change.entry)
        case Action.KEPT:
            return "completed" if outcome.intent == Intent.YES else "kept"
        case Action.REMOVED | Action.RESTORED:
            return change.action.value
    return None


def _kind_of_change(before: Report, after: Report) -> str:
    if after.ended_at and not before.ended_at:
        return "ended"
    filled = {name: getattr(after, name) for name in _ANSWERABLE if getattr(before, name) is None}
    only_added = replace(before, unit=after.unit, quote=after.quote, original_value=after.original_value, **filled)
    return "completed" if only_added == after else "corrected"
