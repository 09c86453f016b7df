"""What a short answer means, after Juno has read something back."""

from dataclasses import dataclass, replace

from symptoms.language.reports import Context, Intent, Kind, OwnTerm, Reading, Report
from voice.thread.outcomes import Question, Topic


@dataclass(frozen=True)
class Settled:
    reading: Reading
    follow_up: Question | None = None
    learned: OwnTerm | None = None


def settle(reading: Reading, question: Question | None, context: Context) -> Settled:
    entry = next((report for report in context.recent if question and report.entry_id == question.entry_id), None)
    if question and entry and question.topic == Topic.WHICH_MEDICINE:
        return Settled(_named(reading, entry))
    if question is None or entry is None or reading.intent not in (Intent.YES, Intent.NO):
        return Settled(reading)
    if any(report.entry_id == entry.entry_id for report in reading.reports):
        return Settled(reading)  # "no, twenty" has already put it right

    learned, ask = None, None
    match question.topic, reading.intent:
        case Topic.MEDICINE_NAME | Topic.SYMPTOM_NAME, Intent.YES:
            entry = replace(entry, name=question.suggestion or entry.name)
            learned = OwnTerm(question.heard, entry.kind, entry.name) if question.heard else None
        case Topic.MEDICINE_NAME, Intent.NO:
            entry, ask = replace(entry, name=question.heard or entry.name), Topic.WHICH_MEDICINE
        case Topic.UNUSUAL_DOSE, Intent.NO:
            entry, ask = replace(entry, value=None, unit=""), Topic.DOSE
        case Topic.IMPOSSIBLE_READING, Intent.NO:
            entry, ask = replace(entry, value=None, diastolic=None), Topic.READING
        case _:
            return Settled(reading)
    follow_up = Question(ask, question.entry_id) if ask else None
    return Settled(replace(reading, reports=(*reading.reports, entry)), follow_up, learned)


def _named(reading: Reading, entry: Report) -> Reading:
    """A medicine's bare name, after "Which medicine was that?", belongs to the dose that is already saved."""
    match reading.reports:
        case [Report(kind=Kind.MEDICATION, entry_id=None, present=True, value=None, name=name)]:
            return replace(reading, reports=(replace(entry, name=name),))
    return reading
