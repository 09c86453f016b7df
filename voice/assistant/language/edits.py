"""Correcting and deleting older entries. What was said a moment ago is left to the decider."""

from typing import Any

from symptoms.language.reports import Kind, Report
from symptoms.language.terms import Tag
from symptoms.language.vocabulary import lexicon
from voice.assistant.language.days import past_span
from voice.assistant.language.measures import is_felt
from voice.assistant.language.patterns import Unclear
from voice.assistant.language.periods import check_are_listed, take_part_of_a_day, take_periods
from voice.assistant.language.phrase import Phrase, number
from voice.assistant.language.setting import Setting, Steps
from voice.assistant.language.subjects import Names, are_listed, mark_unknown_name, narrowed, take_limits
from voice.assistant.steps import Correct, Days, Delete, Period, Query, Subject

HARMLESS = "<small_word>|<edit_word>|<subject>|◷"


def read_deletion(phrase: Phrase, setting: Setting) -> Steps | None:
    if not phrase.take("^(?:<lead> )?(?:<kindly> )?<deletes>") or phrase.find("<not_an_entry>"):
        return None
    if phrase.is_just("it|that") and setting.before and setting.before.find("<logged_in_error>"):
        phrase = setting.before.copy()
    names = setting.names()
    names.mark_medicines(phrase)
    if phrase.is_just("<those>") and setting.queries and not setting.just_said:
        return tuple(Delete(subject=each.subject, period=each.period, every=True) for each in setting.queries)
    if phrase.is_just("(?:it|that)(?: one| entry)") and (shown := _pointed_at(phrase, setting)):
        return (Delete(subject=shown.subject, period=shown.period, latest=True),)
    if phrase.is_just("<last_entry>") and not (setting.just_said and phrase.opens("the|that")):
        return (Delete(latest=True),)
    part_of_day = take_part_of_a_day(phrase)
    periods = take_periods(phrase, setting.today, names)
    all_of_them, plural = phrase.take("all|every|everything|both"), phrase.find(r"\w{2,}[^isu\s]s")
    of_entries = phrase.find("<entries>") or (all_of_them and all_of_them[0] == "everything")
    latest = bool(phrase.take("<last_one>"))
    names.mark_the_rest(phrase)
    limits = take_limits(phrase)
    if periods:
        mark_unknown_name(phrase, names, harmless=HARMLESS)
    subjects = [narrowed(each, limits) for each in names.named_in(phrase) or [Subject()] * bool(of_entries)]
    every = bool(all_of_them or plural) and not latest
    if not subjects or (not every and _was_just_said(subjects[0], periods, setting)):
        return None
    if not (every or periods or (latest and subjects[0] != Subject())):
        return None if subjects[0] == Subject() or _is_recent(subjects[0], setting) else _one(phrase, subjects)
    if not are_listed(phrase) or (part_of_day and every) or (len(periods) > 1 and len(subjects) > 1):
        raise Unclear
    check_are_listed(phrase)
    phrase.finish(HARMLESS)
    return tuple(
        Delete(subject=subject, period=period, every=every, latest=latest)
        for subject in subjects
        for period in periods or [Days()]
    )


def read_narrower_deletion(phrase: Phrase, setting: Setting) -> Steps | None:
    """ "Only last week's", when Juno has asked whether to delete them all."""
    deletions = [step for step in setting.previous if isinstance(step, Delete)]
    if not deletions or not phrase.take("^(?:no )?(?:only|just|i meant?)"):
        return None
    periods = take_periods(phrase, setting.today, setting.names())
    latest = bool(phrase.take("<last_one>"))
    if phrase.left_over(HARMLESS) or len(periods) + latest != 1:
        return None
    narrower = {"latest": True, "every": False} if latest else {"period": periods[0]}
    return tuple(step.model_copy(update=narrower) for step in deletions)


def _one(phrase: Phrase, subjects: list[Subject]) -> Steps | None:
    """With no day, only the word "entry" shows that it is one: "get rid of this headache" is a wish."""
    is_plain = phrase.find("<entries>") and len(subjects) == 1 and not phrase.left_over(HARMLESS)
    return (Delete(subject=subjects[0]),) if is_plain else None


def read_correction(phrase: Phrase, setting: Setting) -> Steps | None:
    phrase.take("^<lead>")
    is_order = phrase.take("^(?:<kindly> )?<corrects>")
    if phrase.find("<not_an_entry>") or not (is_order or (phrase.find("<was_wrong>") and not phrase.opens("<asks>|i"))):
        return None
    if is_order and phrase.find("is (?:an? |about )?<number>|note"):
        return None  # "update: my headache is a four today"
    names = setting.names()
    names.mark_medicines(phrase)
    moved = phrase.take("to (?:last )?(?P<day><one_day>)$") if is_order else None
    take_part_of_a_day(phrase)
    periods = take_periods(phrase, setting.today, names)
    latest = bool(phrase.take("<last_one>"))
    names.mark_the_rest(phrase)
    subjects = names.named_in(phrase)
    pointed = _pointed_at(phrase, setting) if is_order and not subjects and not periods else None
    if not pointed and (not subjects or not (periods or latest) or _was_just_said(subjects[0], periods, setting)):
        return None
    subject, period = (pointed.subject, pointed.period) if pointed else (subjects[0], next(iter(periods), Days()))
    if not is_order and _is_recent(subject, setting, period):
        return None
    try:
        fields = _take_new_values(phrase, names, subject)
        if moved:
            fields["on"] = past_span(moved[0].removeprefix("to "), setting.today)[0]
        if len(periods) > 1 or not (fields or is_order):
            raise Unclear
        phrase.finish(HARMLESS)
        return (Correct(subject=subject, period=period, latest=latest or bool(pointed), **fields),)
    except (Unclear, ValueError):
        if is_order and is_order[0].split()[-1] not in ("make", "set", "put", "move"):
            raise Unclear from None
        return None


def _pointed_at(phrase: Phrase, setting: Setting) -> Query | None:
    """ "Change that to a five", after "when was my last headache?"."""
    match setting.previous:
        case [Query() as last] if last.tool == "last" and not last.first and not setting.just_said:
            return last if phrase.opens("it|that") else None
    return None


def _take_new_values(phrase: Phrase, names: Names, subject: Subject) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    phrase.take("<old_value>")
    if len(named := names.named_in(phrase)) > 1:
        if len(named) > 2 or named[1].kind is not subject.kind or not phrase.find("(?:to|was|be) (?:\\w+ )*<subject>"):
            raise Unclear
        fields["name"] = named[1].name
    if found := phrase.take(
        "(?P<value><number>)(?: (?:out of|over) 10)?(?: (?P<unit>(?!<small_word> |<small_word>$)[a-z]+))?"
    ):
        match = lexicon().longest([found["unit"]], 0) if found["unit"] else None
        unit = match.tags.get(Tag.UNIT, "") if match else ""
        if (found["unit"] and not unit) or (unit and is_felt(subject)) or subject.name == "blood pressure":
            raise Unclear
        if is_felt(subject) or (subject.kind is Kind.SLEEP and found[0].endswith(" 10")):
            fields["severity"] = number(found["value"])
        else:
            fields |= {"value": number(found["value"]), "unit": unit}
    return fields


def _was_just_said(subject: Subject, periods: list[Period], setting: Setting) -> bool:
    return any(
        _matches(report.name, subject) and all(_holds(each, report) for each in periods) for report in setting.just_said
    )


def _is_recent(subject: Subject, setting: Setting, period: Period | None = None) -> bool:
    recent = setting.context.recent
    return any(_matches(report.name, subject) and (not period or _holds(period, report)) for report in recent)


def _matches(name: str, subject: Subject) -> bool:
    return subject.name in name


def _holds(period: Period, report: Report) -> bool:
    day = report.at.date()
    return isinstance(period, Days) and (period.since or day) <= day <= (period.until or day)
