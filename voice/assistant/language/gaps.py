"""Answers to the assistant's one question, which finish the step that it asked about."""

from dataclasses import replace
from typing import Any

from rapidfuzz import fuzz

from symptoms.language.spelling import is_english
from symptoms.language.vocabulary import plain_words
from voice.assistant.language.chores import relation_in, take_person
from voice.assistant.language.days import past_span
from voice.assistant.language.patterns import Unclear, sources
from voice.assistant.language.periods import take_periods
from voice.assistant.language.phrase import Phrase, number
from voice.assistant.language.reminders import next_day_at, purpose_of, take_schedule
from voice.assistant.language.schedule import take_day
from voice.assistant.language.setting import Setting, Steps
from voice.assistant.steps import STEP, Correct, Delete, Gap, Remind

Fields = dict[str, Any]  # by dotted path
ALIKE = 85  # out of 100
SPARE = "<small_word>|◷|one|called|mean|meant|yes|yeah|say|let|us|make|left|tablets?|pills?|doses|maybe|think"


def read_answer(phrase: Phrase, gap: Gap, setting: Setting) -> Steps | None:
    """None unless the whole phrase is an answer: "I took the ivabradine" is a report, whatever was asked."""
    agrees = bool(phrase.is_just("<yes>"))
    phrase.take("^<lead>")
    if phrase.find("<reports>|<tells_of_a_dose>") and gap.field not in ("text", "doses_left"):
        return None
    if phrase.is_just("both(?: of them)?(?: please)?") and gap.choices:
        return tuple(_filled(gap, {gap.field: choice}) for choice in gap.choices)
    if agrees and gap.field == "latest":
        return (_filled(gap, {"latest": True}),)
    if agrees:
        return (_filled(gap, {gap.field: gap.choices[0]}),) if len(gap.choices) == 1 else None
    for read in (_which_entry, _choice, _value, _rest_of_a_reminder):
        trial = phrase.copy()
        try:
            if (fields := read(trial, gap, setting)) and not trial.left_over(SPARE):
                return (_filled(gap, fields),)
        except (Unclear, ValueError, OverflowError):
            continue
    return None


def is_a_bare_answer(phrase: Phrase, setting: Setting) -> bool:
    """Only medicines, numbers and times. While Juno is asking, they are meant for it and not for the journal."""
    phrase = phrase.copy()
    if phrase.find("<reports>|<tells_of_a_dose>|<number> over <number>"):
        return False
    phrase.take("^<lead>")
    setting.names().mark_medicines(phrase)
    return bool(phrase.take_all("<answer_matter>")) and not phrase.left_over(f"{SPARE}|<answer_word>")


def _filled(gap: Gap, fields: Fields) -> Any:
    step = gap.step.model_dump()
    for path, value in fields.items():
        *parents, name = path.split(".")
        (step[parents[0]] if parents else step)[name] = value
    return STEP.validate_python(step)


def _which_entry(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    if not isinstance(gap.step, Correct | Delete):
        return {}
    if isinstance(gap.step, Delete) and phrase.take("(?:all|both)(?: of them)?|them all|every one"):
        return {"every": True}
    fields: Fields = {}
    if gap.field != "on" and (periods := take_periods(phrase, setting.today, setting.names())):
        fields["period"] = periods[0]
    return fields | ({"latest": True} if phrase.take("<last_one>|later|newer") else {})


def _choice(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    if not gap.choices:
        return {}
    places = {name: index for index, name in enumerate(sources()["ordinal"].split("|")[: len(gap.choices)])}
    places |= {f"{index + 1}th": index for index in places.values()} | {"former": 0, "latter": -1, "last": -1}
    if found := phrase.take("|".join(places)):
        return {gap.field: gap.choices[places[found[0]]]}
    said = [word.plain for word in phrase.left_over(SPARE)]
    if not said:
        return {}
    exact = [choice for choice in gap.choices if plain_words(choice).split() == said]
    alike = [
        choice
        for choice in gap.choices
        if all(any(fuzz.ratio(word, part) >= ALIKE for part in plain_words(choice).split()) for word in said)
    ]
    if len(exact or alike) != 1:
        return {}
    phrase.words.clear()
    return {gap.field: (exact or alike)[0]}


def _value(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    read = _BY_FIELD.get(gap.field.rpartition(".")[2])
    return read(phrase, gap, setting) if read and phrase.words else {}


def _when(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    step = gap.step
    if isinstance(step, Correct):
        day = phrase.take("(?:last )?<one_day>")
        return {gap.field: past_span(day[0], setting.today)[0]} if day else {}
    if not isinstance(step, Remind):
        return _given(gap.field, take_day(phrase, setting.today))
    if gap.field == "times" and phrase.opens("<number>"):
        phrase.words.insert(0, replace(phrase.words[0], plain="at"))
    schedule = take_schedule(phrase, setting)
    is_once = step.about == "other" and not (schedule["repeats"] or step.weekdays or step.on)
    if is_once and schedule["times"] and not schedule["on"]:
        schedule["on"] = next_day_at(schedule["times"][0], setting)
    return {name: schedule[name] for name in ("times", "on", "weekdays") if schedule[name]}


def _rest_of_a_reminder(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    """Asked for the time, they may give the medicine, or both."""
    step, names = gap.step, setting.names()
    if not isinstance(step, Remind) or step.about not in ("dose", "refill"):
        return {}
    names.mark_medicines(phrase)
    fields: Fields = {}
    if medicine := phrase.take("<medicine>"):
        fields["medicine"] = names.of(medicine[0]).name
    phrase.take("<number> (?:mg|mcg|ml)")
    phrase.take("^i (?:usually |normally )?take(?: it| them)?")
    if step.about == "refill" and (left := phrase.take("<doses_left>")):
        fields["doses_left"] = number(left["left"])
    # After a medicine's name, one bare number may as well be its dose.
    if phrase.words and step.about == "dose" and not (medicine and phrase.is_just("<number>")):
        is_hours = not phrase.find("tablets?|pills?|doses|left")
        fields |= _when(phrase, gap.model_copy(update={"field": "times"}), setting) if is_hours else {}
    return {name: value for name, value in fields.items() if value != getattr(step, name)}


def _about(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    about = purpose_of(phrase)
    phrase.take_all(f"<{about}_word>|reminders?")
    return {} if about == "other" else {"about": about}


def _relation(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    relation = relation_in(phrase)
    phrase.take_all("<clinician>|<carer>|he|she|they")
    return _given("relation", relation)


def _person(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    relation = relation_in(phrase) if gap.step.tool == "share" else None
    phrase.words.insert(0, replace(phrase.words[0], plain="with", end=phrase.words[0].start))
    person = _given("with_whom", take_person(phrase))
    return person and person | _given("relation", relation)


def _text(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    if phrase.opens("<yes>|no|never mind|nothing|<asks>|<cancels>|<sets_a_reminder>"):
        return {}
    phrase.take("^(?:to|about)")
    text, phrase.words = phrase.said(), []
    return _given("text", text)


def _amount(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    found = phrase.take("(?P<value><number>)(?: (?:out of|over) 10)?(?: (?P<unit>mg|mcg|ml|g)| hours)?")
    phrase.take_all("should|got|only")
    if not found:
        return {}
    return {gap.field: number(found["value"])} | _given("unit", found["unit"] if gap.field == "value" else None)


def _name(phrase: Phrase, gap: Gap, setting: Setting) -> Fields:
    names = setting.names()
    names.mark_medicines(phrase)
    if gap.field in ("subject.name", "symptom", "factor"):
        names.mark_the_rest(phrase)
    match names.named_in(phrase):
        case [subject] if phrase.take("<subject>"):
            return _given(gap.field, "crash" if subject.crash else subject.name)
        case [] if len(left := phrase.left_over(SPARE)) == 1 and not is_english(left[0].plain):
            phrase.words.remove(left[0])
            return {gap.field: left[0].plain}
    return {}


def _given(field: str, value: object) -> Fields:
    return {field: value} if value else {}


_BY_FIELD = {
    **dict.fromkeys(("times", "on", "weekdays", "until"), _when),
    **dict.fromkeys(("severity", "value", "doses_left"), _amount),
    **dict.fromkeys(("name", "medicine", "symptom", "factor"), _name),
    "about": _about,
    "relation": _relation,
    "with_whom": _person,
    "text": _text,
}
