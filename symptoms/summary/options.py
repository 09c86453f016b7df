"""What a patient can tick to leave out."""

from typing import NamedTuple

from django.db.models import Count
from django.utils.translation import gettext as _

from symptoms.alerts.models import LABELS
from symptoms.alerts.selectors import alerts
from symptoms.summary.build import SECTIONS
from symptoms.summary.choices import Choices, Part, key
from symptoms.summary.sections.medicines import courses
from symptoms.summary.sections.questions import asked
from symptoms.viewing import Journal


class Option(NamedTuple):
    key: str
    label: str
    left_out: bool


class Group(NamedTuple):
    label: str
    options: list[Option]


def options(journal: Journal, choices: Choices) -> list[Group]:
    """All that these days could show, and whatever is already left out, so that it can be put back."""
    period, omissions = choices.period, choices.omissions
    entries = journal.entries(period.since, period.until).filter(kind__in=[Part.SYMPTOM, Part.MEDICINE])
    logged = list(entries.values_list("kind", "name").annotate(times=Count("*")).order_by("-times", "name"))
    logged += [(Part.MEDICINE, course.name, 0) for course in courses(journal, period)]
    concerns = {alert.concern for alert in alerts(journal, period.since, period.until)} | omissions.names(Part.ALERT)
    earlier = journal.patient.questions.filter(pk__in=omissions.names(Part.QUESTION))
    questions = [*asked(journal, choices.appointment_id), *earlier]

    def names(part: Part) -> dict[str, str]:
        known = [name for kind, name, times in logged if kind == part] + sorted(omissions.names(part))
        return {name.casefold(): name for name in known}

    groups = (
        (_("Sections"), Part.SECTION, {name: title for name, (title, build) in SECTIONS.items()}),
        (_("Questions"), Part.QUESTION, {question.pk: question.text for question in questions}),
        (_("Safety alerts"), Part.ALERT, {concern: label for concern, label in LABELS.items() if concern in concerns}),
        (_("Symptoms"), Part.SYMPTOM, names(Part.SYMPTOM)),
        (_("Medicines"), Part.MEDICINE, names(Part.MEDICINE)),
    )
    return [
        Group(title, [Option(key(part, name), str(label), omissions.has(part, name)) for name, label in found.items()])
        for title, part, found in groups
        if found
    ]
