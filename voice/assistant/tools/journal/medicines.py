"""Reads the medicine list aloud. It says what is recorded, and never what to take."""

from datetime import date, timedelta
from itertools import groupby

from symptoms.language.reports import Kind
from symptoms.medicines.models import Course
from symptoms.medicines.selectors import current, events
from symptoms.timeline.selection import Selection
from symptoms.viewing import Journal
from voice.assistant.results import Answer, Scope
from voice.assistant.steps import Medicines
from voice.assistant.tools.journal import wording
from voice.assistant.tools.journal.inquiry import link_to
from voice.assistant.tools.journal.spans import medicine_list, medicine_names
from voice.assistant.tools.journal.unanswerable import tool

MOST_WITH_DOSES = 4
MOST_NAMES = 12


@tool
def medicines(step: Medicines, scope: Scope) -> Answer:
    journal, today = Journal(scope.owner), scope.now.date()
    taking = {name: list(courses) for name, courses in groupby(current(journal, today), lambda course: course.name)}
    called, names = medicine_names(step.name, step, scope, "name") if step.name.strip() else ("", ())
    if not called:
        return Answer(text=_whole_list(taking), links=(medicine_list(),), resolved=step)
    name = names[0] if names else called
    said = [
        f"Your list has {_with_doses(name, taking[name])}." if name in taking else f"{name} isn't on your list now."
    ]
    said += _history(journal, name, today) or (["It has no start date."] if name in taking else [])
    links = [medicine_list()]
    logged = Selection(kind=Kind.MEDICATION, names=names, present=True).entries(journal)
    if name not in taking and (dose := logged.order_by("-at").first()):
        said.append(f"You last logged {wording.dated(dose.as_report(), scope.now)}.")
        links.append(link_to(dose))
    return Answer(text=wording.sentences(*said), links=tuple(links), resolved=step)


def _whole_list(taking: dict[str, list[Course]]) -> str:
    if not taking:
        return "Your medicine list is empty. You can tell me what you take, and I'll add it."
    start = f"Your list has {wording.counted(len(taking), 'medicine')}"
    if len(taking) > MOST_WITH_DOSES:
        return f"{start}: {wording.some_of(list(taking), MOST_NAMES)}. Ask me about any one for its dose."
    return f"{start}: {'; '.join(_with_doses(name, courses) for name, courses in taking.items())}."


def _with_doses(name: str, courses: list[Course]) -> str:
    doses = ", and ".join(filter(None, (course.description for course in courses)))
    return f"{name}, {doses or 'with no dose given'}"


def _history(journal: Journal, name: str, today: date) -> list[str]:
    """The latest start, and what has last happened since."""
    latest = {event.what: event.day for event in events(journal, date.min, today) if event.name == name}
    started = latest.get("started", date.min)
    said = [f"You started it {wording.on_day(started, today)}."] if "started" in latest else []
    if (changed := latest.get("changed", date.min)) > started:
        before = [course for course in current(journal, changed - timedelta(1)) if course.name == name]
        was = ", and ".join(filter(None, (course.description for course in before)))
        said.append(f"The dose last changed {wording.on_day(changed, today)}{f', from {was}' if was else ''}.")
    if (stopped := latest.get("stopped", date.min)) > started:
        said.append(f"You stopped it {wording.on_day(stopped, today)}.")
    return said
