"""What the decider must know to read the answer to something that Juno brought up."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from symptoms.language.notes import note
from symptoms.language.reports import Intent, Kind, Precision, Reading, Report
from voice.thread.outcomes import Question, Topic

GAP_ANSWERED_WITHIN = timedelta(minutes=2)  # later words are about the present again

_NONE = re.compile(r"(no\W+)?(none|nothing|not any|not at all)( (at all|today|so far|yet|really))*\W*", re.IGNORECASE)
_AS_EVER = re.compile(r"((about|much|just|the) )*(same( as (usual|ever|always))?|(as )?usual)\W*", re.IGNORECASE)
_NAMES_A_DAY = re.compile(r"\b(yester|mon|tues|wednes|thurs|fri|satur|sun)day", re.IGNORECASE)
_TODAY = re.compile(
    r"\b(today|now|tonight|this (morning|afternoon|evening)|last night|ago|currently|at the moment|just (took|had)"
    r"|am|is|are|have|has|feel|hurts?|i['’](m|ve)|it['’]s)\b(?<!\d am)",
    re.IGNORECASE,
)


def as_read(words: str, question: Question | None) -> str:
    """In fixed words, since a model may have reworded it. A yes to a "migraine clinic" is no migraine."""
    match question:
        case Question(topic=Topic.USUAL_SYMPTOM, about=name):
            return f"Any {name} today?"
        case Question(topic=Topic.NEW_MEDICINE | Topic.CRASH_GAP | Topic.THREAD):
            return ""
    return words


def still_standing(question: Question | None, *, after: timedelta) -> Question | None:
    return None if question and question.topic == Topic.CRASH_GAP and after > GAP_ANSWERED_WITHIN else question


def as_an_answer(reading: Reading, text: str, question: Question | None, now: datetime) -> Reading:
    match question:
        case Question(topic=Topic.USUAL_SYMPTOM, about=name) if _is_all(text, _NONE) or _is_all(text, _AS_EVER):
            report = Report(kind=Kind.SYMPTOM, name=name, at=now, present=_is_all(text, _AS_EVER), quote=text.strip())
            return Reading(reports=(report,), intent=Intent.NONE)
        case Question(topic=Topic.CRASH_GAP, on=day) if day:
            reports = reading.reports
            if not reports and reading.intent in (Intent.NONE, Intent.DISCOURAGED) and any(map(str.isalpha, text)):
                reports = (note(text, now),)  # "I just rested" fills the gap too
            return replace(reading, reports=tuple(_moved_back(report, now.date() - day, now) for report in reports))
    return reading


def _is_all(text: str, pattern: re.Pattern[str]) -> bool:
    return pattern.fullmatch(text.strip()) is not None


def _moved_back(report: Report, days: timedelta, now: datetime) -> Report:
    """The reader takes a time with no day for today's, or for yesterday's if today's is yet to come."""
    if report.entry_id or report.habitual or _TODAY.search(report.quote):
        return report
    if report.at == now:
        noon = datetime.combine(now.date() - days, time(12), now.tzinfo)
        return replace(report, at=noon, precision=Precision.DAY, ended_at=None)
    if _NAMES_A_DAY.search(report.quote) or now - report.at > timedelta(days=1):
        return report
    shift = report.at.date() - (now.date() - days)
    return replace(report, at=report.at - shift, ended_at=report.ended_at and report.ended_at - shift)
