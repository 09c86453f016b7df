"""Correcting and deleting entries. One entry is changed only when it is clear which; many need an approval."""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from symptoms import services
from symptoms.language.phrases import singulars
from symptoms.language.reports import Kind
from symptoms.language.terms import Tag
from symptoms.language.vocabulary import sayings
from symptoms.models import FIRST_HAND, Entry
from symptoms.taps.offers import CRASHED
from symptoms.terms import journal_name, own_terms
from symptoms.validators import EARLIEST
from voice.assistant.results import Ambiguous, Answer, Link, NeedsApproval, Result, Scope, ToolFailed
from voice.assistant.steps import Correct, Days, Delete, Gap, Subject
from voice.assistant.tools.journal import wording
from voice.assistant.tools.journal.inquiry import MOST_NAMED, Inquiry, inquire, link_to
from voice.assistant.tools.journal.unanswerable import Unanswerable, tool

DELETE_ENTRIES = "delete_entries"
MOST_DELETED = 2000
RATED = (Kind.SYMPTOM, Kind.MOOD, Kind.SLEEP)
MEASURED = (Kind.MEDICATION, Kind.VITAL, Kind.SLEEP, Kind.ACTIVITY, Kind.FOOD)


@tool
def correct(step: Correct, scope: Scope) -> Result:
    inquiry = inquire(step, scope)
    entry = _the_one(step, inquiry, scope)
    before, changes = entry.as_report(), _changes(step, entry, scope)
    was = wording.dated(before, scope.now)
    if not changes:
        field = "value" if entry.kind in MEASURED else "severity"
        return Ambiguous(question=f"I have {was}. What should it be?", gap=Gap(step=step, field=field))
    if all(getattr(before, name) == value for name, value in changes.items()):
        return inquiry.answer_with([entry], f"It's already {was}, so I've left it.")
    after = services.change_entry(entry=entry, changes=changes).as_report()
    now_is = wording.dated(after, scope.now) if "at" in changes else wording.thing(after)
    return Answer(
        text=f"I've changed {was}, to {now_is}.",
        links=(link_to(entry),),
        entry_ids=(entry.pk,),
        changed=True,
        before=(before,),
    )


@tool
def delete(step: Delete, scope: Scope) -> Result:
    inquiry = inquire(step, scope)
    if step.every and (count := inquiry.entries.count()) > 1:
        return _ask_first(inquiry, count)
    entry = _the_one(step, inquiry, scope)
    services.delete_entry(entry=entry)
    return Answer(
        text=f"I've deleted {wording.dated(entry.as_report(), scope.now)}.",
        links=(Link(_("Put it back"), reverse("show_entry", args=[entry.pk])),),
        entry_ids=(entry.pk,),
        changed=True,
    )


def delete_approved(arguments: Any, scope: Scope) -> Answer:
    """Exactly the entries that were counted in the question, and none logged since."""
    ids = [UUID(pk) for pk in arguments["ids"]]
    deleted = services.delete_entries(owner=scope.owner, ids=ids)
    if not deleted:
        return Answer(text="Those entries were already gone.")
    gone = len(ids) - len(deleted)
    rest = f" The other {'one was' if gone == 1 else f'{gone:,} were'} already gone." if gone else ""
    return Answer(text=f"I've deleted {wording.entries(len(deleted))}.{rest}", entry_ids=tuple(deleted), changed=True)


def _ask_first(inquiry: Inquiry, count: int) -> NeedsApproval:
    if count > MOST_DELETED:
        raise ToolFailed(
            f"That's {count:,} entries, and I delete at most {MOST_DELETED:,} at once. Try a shorter period."
        )
    about = f" for {inquiry.what}" if inquiry.kind or inquiry.selection.present is not None else ""
    names = [name for name, _count in inquiry.names()]
    covers = "" if names == [inquiry.name] else f", covering {wording.some_of(names, MOST_NAMED)}"
    return NeedsApproval(
        statement=f"I'll delete {count:,} entries{about} {inquiry.span.words}{covers}. "
        "They'll be gone from your journal, charts and future summaries.",
        action=DELETE_ENTRIES,
        arguments={"ids": [str(pk) for pk in inquiry.entries.values_list("pk", flat=True)]},
    )


def _the_one(step: Correct | Delete, inquiry: Inquiry, scope: Scope) -> Entry:
    # "My last entry" is the one last logged, whenever it happened.
    unspecific = step.subject == Subject() and step.period == Days()
    entries = inquiry.entries
    found = entries.filter(FIRST_HAND).order_by("-created_at") if unspecific else entries.order_by("-at", "-created_at")
    latest = list(found[:2])
    if not latest:
        raise Unanswerable(
            Answer(text=f"I have no {inquiry.what} logged {inquiry.span.words}, so I've changed nothing.")
        )
    if step.latest or len(latest) == 1:
        return latest[0]
    if step.period == Days() and len(in_focus := found.filter(pk__in=scope.frozen.focus)[:2]) == 1:
        return in_focus[0]
    question = (
        f"I have {found.count():,} entries that it could be. "
        f"Do you mean the latest, {wording.dated(latest[0].as_report(), scope.now)}?"
    )
    raise Unanswerable(Ambiguous(question=question, gap=Gap(step=step, field="latest")))


def _changes(step: Correct, entry: Entry, scope: Scope) -> dict[str, Any]:
    return _new_rating(step, entry) | _new_amount(step, entry) | _new_name(step, entry) | _new_day(step, entry, scope)


def _new_rating(step: Correct, entry: Entry) -> dict[str, Any]:
    if step.severity is None:
        return {}
    if entry.kind not in RATED:
        raise ToolFailed(f"{wording.sentences(entry.name)} doesn't take a rating out of 10, so I've left it.")
    present = step.severity > 0 if entry.kind == Kind.SYMPTOM else entry.present
    return {"severity": step.severity, "original_value": "", "scale": "", "present": present}


def _new_amount(step: Correct, entry: Entry) -> dict[str, Any]:
    if step.value is None and not step.unit:
        return {}
    if entry.kind not in MEASURED:
        raise ToolFailed(f"{wording.sentences(entry.name)} doesn't take an amount, so I've left it.")
    unit = _usual_unit(step.unit) or entry.unit
    # "500 mg each" was said of tablets, and would be nonsense beside milligrams.
    strength = {"original_value": ""} if entry.kind == Kind.MEDICATION and unit != entry.unit else {}
    return {"value": entry.value if step.value is None else step.value, "unit": unit, **strength}


def _usual_unit(words: str) -> str:
    units = dict(sayings(Tag.UNIT))
    return next((units[form] for form in singulars(words.strip().casefold()) if form in units), words.strip())


def _new_name(step: Correct, entry: Entry) -> dict[str, Any]:
    if not step.name.strip():
        return {}
    name = journal_name(kind=entry.kind, words=step.name, terms=own_terms(entry.owner))
    return {"name": name} | ({} if name == entry.name else {"site": "", "side": "", "crash": name == CRASHED.name})


def _new_day(step: Correct, entry: Entry, scope: Scope) -> dict[str, Any]:
    """It keeps its time of day, and its length."""
    if step.on is None:
        return {}
    if not EARLIEST.date() < step.on <= scope.now.date():
        raise ToolFailed("An entry can't move to a day that's still to come, or to before 1900, so I've left it.")
    at = datetime.combine(step.on, entry.at.astimezone(scope.owner.zone).timetz())
    return {"at": at, "ended_at": entry.ended_at and at.astimezone(UTC) + (entry.ended_at - entry.at)}
