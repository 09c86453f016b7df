"""A draft of what to say first at the real visit: the patient's words, and the journal's figures."""

from dataclasses import dataclass
from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from symptoms.form_text import write_number
from symptoms.language.reports import Kind
from symptoms.summary import wording
from symptoms.summary.choices import USUAL_DAYS, Choices, Period
from symptoms.summary.models import LONGEST_OPENING
from symptoms.summary.record import Record
from symptoms.summary.sections.symptoms import Burden
from symptoms.summary.selectors import usual_choices
from symptoms.viewing import Journal
from voice.calls.rehearsal.debrief.own_words import sift
from voice.calls.rehearsal.debrief.said import Said
from voice.calls.rehearsal.models import Rehearsal
from voice.calls.rehearsal.safety import as_told_to_a_doctor
from voice.calls.rehearsal.scene import Topic
from voice.decisions import safety

TOPICS = (Topic.PROBLEM, Topic.DURATION, Topic.EFFECT, Topic.MEDICINES)
MOST_SENTENCES = 2  # from one line


@dataclass(frozen=True)
class Draft:
    text: str
    counts_from: date  # the first day that its figures tell of
    with_figures: list[str]  # what the patient said whose figures it does not use


def draft_statement(rehearsal: Rehearsal, said: list[Said]) -> Draft:
    """Whatever the patient leaves out of their summaries stays out of this too."""
    journal = Journal(rehearsal.call.owner)
    period = Period.ending(journal.today, USUAL_DAYS)
    record = Record(journal, Choices(period, omissions=usual_choices(journal).omissions))
    lines = _covering(rehearsal, said)
    figures, counts_from = _figures(record, lines.get(Topic.PROBLEM))
    sifted = [sift(text) for text in dict.fromkeys(line.text for line in lines.values())]
    parts = [[each for each in line.kept if not record.gives_away(each)][:MOST_SENTENCES] for line in sifted]
    parts.insert(1 if Topic.PROBLEM in lines else 0, figures)

    room, chosen = LONGEST_OPENING - sum(len(each) + 1 for each in figures), []
    for sentence in dict.fromkeys(each for part in parts for each in part):
        if sentence in figures:
            chosen.append(sentence)
        elif len(sentence) < room:
            chosen.append(sentence)
            room -= len(sentence) + 1
    return Draft(" ".join(chosen), counts_from, [each for line in sifted for each in line.with_figures])


def _covering(rehearsal: Rehearsal, said: list[Said]) -> dict[Topic, Said]:
    by_key = {each.key: each for each in said}
    lines = {beat.topic: by_key.get(rehearsal.covered_json.get(beat.key)) for beat in rehearsal.scene.beats}
    return {topic: line for topic in TOPICS if (line := lines.get(topic)) and not _is_an_emergency(line.text)}


def _is_an_emergency(text: str) -> bool:
    return as_told_to_a_doctor(text, safety.assess(text)).level == safety.Level.EMERGENCY


def _figures(record: Record, problem: Said | None) -> tuple[list[str], date]:
    """Of the symptom that the patient led with or, if they named none, the one logged on most days."""
    journal = record.journal
    burdens = {name: Burden.of(entries) for name, entries in record.now.named(Kind.SYMPTOM).items()}
    reports = problem.reading.reports if problem else ()
    named = [report.name for report in reports if report.kind == Kind.SYMPTOM and report.present]
    ranked = sorted(burdens, key=lambda name: (-len(burdens[name].days), -burdens[name].mean, name))
    if not (name := next((each for each in named or ranked if each in burdens), "")):
        return [], journal.today
    burden, logged = burdens[name], len(record.now.days)
    earliest = journal.entries().filter(kind=Kind.SYMPTOM, name=name, present=True, habitual=False).earliest("at")
    first = earliest.at.astimezone(journal.zone).date()
    how_often = ngettext(
        "In the last %(period)d days I logged %(name)s on the one day that I kept my journal.",
        "In the last %(period)d days I logged %(name)s on %(days)d of the %(logged)d days that I kept my journal.",
        logged,
    ) % {"period": len(record.period), "name": name, "days": len(burden.days), "logged": logged}
    figures = [how_often]
    if burden.worst:
        figures.append(_("The worst in that time was %s out of 10.") % write_number(max(burden.worst.values())))
    figures.append(_("I first logged it on %s.") % wording.full_date(first))
    return figures, min(first, *record.now.days)
