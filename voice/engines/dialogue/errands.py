"""What Juno says about the medicine list, and about questions for an appointment."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime

from symptoms.language.reports import Intent, Kind, Report
from symptoms.language.requests.regimens import ListChange, Regimen
from symptoms.language.requests.shapes import QuestionRequest
from voice.engines.dialogue import describe
from voice.engines.dialogue.phrasebook import Phrasebook
from voice.thread.outcomes import Action, Deed, Errands, Outcome, Proposal, Question, Topic, VisitQuestion

# It has one wording, because the decider looks for it in what was played.
APPROVAL_QUESTION = "Shall I update your list?"
QUOTED_WORDS = 14
_TIMES = {1: "once", 2: "twice"}
_EVERY = {2: "every other day", 7: "once a week", 14: "every 2 weeks", 30: "once a month"}

Asking = tuple[Question | None, str]


def statement(changes: Iterable[ListChange], now: datetime) -> str:
    """Exactly what a yes would do."""
    return " ".join(f"I'll {_intended(change, now)}." for change in changes)


def summary(deed: Deed, now: datetime) -> str:
    if isinstance(deed, VisitQuestion):
        return f"question for {deed.appointment or 'the next appointment'}: {deed.text}"
    if deed.after is None:
        return f"{deed.name} is marked as stopped"
    return f"{deed.name} is now {_how(deed.after, now)}" if _how(deed.after, now) else f"{deed.name} is on it"


def told(outcome: Outcome, book: Phrasebook, now: datetime) -> list[str]:
    errands = outcome.errands
    said = [_undone(deed, book, now) for deed in errands.undone]
    if changes := [summary(deed, now) for deed in errands.done if isinstance(deed, ListChange)]:
        said.append(book.say("list_updated", what=describe.listed(changes)))
    said += [_saved(deed, book, now) for deed in errands.done if isinstance(deed, VisitQuestion)]
    said += _listed_doses(outcome, book, now)
    return said + [book.say(notice.key, about=notice.about) for notice in errands.notices]


def asked(outcome: Outcome, book: Phrasebook) -> Asking | None:
    """The question that a request has left open. It comes before any other."""
    proposal, unfinished = outcome.errands.proposal, outcome.errands.unfinished
    if outcome.intent == Intent.WAIT or (proposal and proposal.offered):
        return None
    if proposal:
        return _put(proposal)
    if isinstance(unfinished, QuestionRequest):
        return None, book.say("ask_visit_question")
    if unfinished:
        return None, book.say("ask_change_dose" if unfinished.name else "ask_change_name", name=unfinished.name)
    return None


def offered(outcome: Outcome) -> Asking | None:
    return _put(outcome.errands.proposal) if outcome.errands.proposal else None


def combined(outcomes: tuple[Outcome, ...]) -> Errands:
    """Of several turns that get one reply. Only the last can have left a question open."""
    each = [outcome.errands for outcome in outcomes]
    return replace(
        each[-1],
        done=tuple(deed for errands in each for deed in errands.done),
        undone=tuple(deed for errands in each for deed in errands.undone),
        notices=tuple(notice for errands in each for notice in errands.notices),
        from_list=tuple(entry_id for errands in each for entry_id in errands.from_list),
    )


def _put(proposal: Proposal) -> Asking:
    return Question(Topic.APPROVAL, approval_id=proposal.approval_id), f"{proposal.statement} {APPROVAL_QUESTION}"


def _intended(change: ListChange, now: datetime) -> str:
    day = _day(change.on, now) if change.on else ""
    if change.after is None:
        return f"mark {change.name} as stopped {day}"
    after = _how(change.after, now)
    if change.before is None:
        return ", ".join(filter(None, [f"add {change.name}", after, day and f"started {day}"]))
    before, since = _how(change.before, now), "" if change.on == now.date() else f", as of {day.removeprefix('on ')}"
    return f"change {change.name} {f'from {before}, ' if before else ''}to {after}{since}"


def _how(regimen: Regimen, now: datetime) -> str:
    dose = Report(kind=Kind.MEDICATION, name=regimen.name, at=now, value=regimen.value, unit=regimen.unit)
    amount = describe.thing(dose).replace(regimen.name, "").removesuffix(" of ").strip(", ")
    rate = "as needed" if regimen.as_needed else ""
    if regimen.every_days > 1:
        rate = _EVERY.get(regimen.every_days, f"every {regimen.every_days} days")
    elif regimen.times_a_day and regimen.times_a_day != len(regimen.parts):
        rate = f"{_TIMES.get(regimen.times_a_day, f'{regimen.times_a_day} times')} a day"
    parts = " and ".join("at night" if part == "night" else f"in the {part}" for part in regimen.parts)
    return ", ".join(filter(None, [amount, rate, parts]))


def _day(day: date, now: datetime) -> str:
    named = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    ahead = (day - now.date()).days
    return named.get(ahead) or (f"on {day:%A}" if abs(ahead) < 7 else f"on {day:%B} {day.day}")


def _quoted(question: VisitQuestion) -> str:
    """With no mark inside that would make it sound like a question of Juno's."""
    words = question.text.replace("?", ",").replace('"', "").split()
    return " ".join(words[:QUOTED_WORDS]).rstrip(",.!") + (", and so on" if words[QUOTED_WORDS:] else "")


def _saved(question: VisitQuestion, book: Phrasebook, now: datetime) -> str:
    if question.on is None:
        return book.say("question_waiting", text=_quoted(question))
    return book.say("question_saved", text=_quoted(question), visit=f"{question.appointment} {_day(question.on, now)}")


def _undone(deed: Deed, book: Phrasebook, now: datetime) -> str:
    if isinstance(deed, VisitQuestion):
        return book.say("question_undone", text=_quoted(deed))
    if deed.before is None or deed.unlisted:
        return book.say("list_undone", what=f"Your list no longer has {deed.name}")
    return book.say(
        "list_undone", what=", ".join(filter(None, [f"Your list is back to {deed.name}", _how(deed.before, now)]))
    )


def _listed_doses(outcome: Outcome, book: Phrasebook, now: datetime) -> Iterator[str]:
    """Every one is named, however many there are, because the patient didn't name them."""
    groups: dict[tuple[str, str], list[str]] = {}
    for change in outcome.changes:
        if change.entry_id in outcome.errands.from_list and change.leaves_entry:
            entry = change.entry
            key = "already" if change.action == Action.KEPT else "taken" if entry.present else "missed"
            if key == "missed" and change.before and change.before.present:
                key = "now_missed"
            words = describe.thing(entry) if key in ("already", "taken") else entry.name
            groups.setdefault((f"listed_{key}", describe.when(entry, now)), []).append(words)
    for (key, when), things in groups.items():
        yield book.say(key, what=f"{describe.listed(things)} {when}".strip())
