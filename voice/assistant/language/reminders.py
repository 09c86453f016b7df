"""Setting reminders, and listing, stopping, pausing and resuming them."""

from datetime import date, time
from typing import Any

from voice.assistant.language.days import DAY, calendar, length
from voice.assistant.language.patterns import Unclear
from voice.assistant.language.phrase import Phrase, number
from voice.assistant.language.schedule import take_day, take_moment, take_times, take_weekdays
from voice.assistant.language.setting import Setting, Steps
from voice.assistant.language.subjects import Names
from voice.assistant.steps import Remind, Reminders

HARMLESS = "<small_word>|<reminder_word>|<medicine>"
PURPOSES = ("refill", "appointment", "check_in", "dose")


def read_reminder(phrase: Phrase, setting: Setting) -> Steps | None:
    phrase.take("^<lead>")
    checks_in = phrase.opens("<asks_for_check_ins>")
    if phrase.find("<reminds_of_a_fact>") or not (phrase.take("<sets_a_reminder>") or checks_in):
        return None
    phrase.take("^<kindly>")
    phrase.take("(?:the (?:day|night|evening) )?before(?= (?:my|the) (?:\\S+ )?appointment)")  # as it is anyway
    fields = take_schedule(phrase, setting)
    repeats = fields.pop("repeats")
    in_own_words = phrase.copy()
    names = setting.names()
    names.mark_medicines(phrase)
    if left := phrase.take("<doses_left>"):
        fields["doses_left"] = number(left["left"])
    about = purpose_of(phrase)
    if about == "dose" and phrase.find("<ties_to_an_event>"):
        raise Unclear
    if about == "appointment" and not fields["times"] and not repeats and not phrase.find("to"):
        return (Remind(about="appointment", on=fields["on"], text=_text(in_own_words)),)
    medicines = _medicines(phrase, names) if about in ("dose", "refill") else [""]
    phrase.take("<number> (?:mg|mcg|ml)")
    if about == "appointment" or phrase.left_over(f"{HARMLESS}|<{about}_word>"):
        if about == "other" and phrase.opens("of|about|that") and not (fields["times"] or fields["on"] or repeats):
            return None  # "remind me about my sister" is for memory
        if in_own_words.find("<ties_to_an_event>"):
            raise Unclear
        about, medicines, fields["text"] = "other", [""], _text(in_own_words)
        fields.pop("doses_left", None)
    if about == "other" and repeats and not (fields["times"] or fields["weekdays"]):
        fields["weekdays"] = tuple(range(7))  # so that the time, when it is given, isn't taken for once only
    if about in ("other", "refill") and fields["times"] and not (repeats or fields["on"]):
        fields["on"] = next_day_at(fields["times"][0], setting)
    return tuple(Remind.model_validate(fields | {"about": about, "medicine": name}) for name in medicines)


def take_schedule(phrase: Phrase, setting: Setting) -> dict[str, Any]:
    if phrase.find("<odd_recurrence>"):
        raise Unclear
    weekdays = take_weekdays(phrase)
    repeats = bool(phrase.take_all("<daily>") or weekdays or phrase.find("(?:every|each) <part_of_day>|nightly"))
    if moment := take_moment(phrase, setting.context.now):
        return {"times": (moment.time(),), "on": moment.date(), "weekdays": (), "repeats": False}
    today = phrase.take("tonight", "night") or phrase.take("this(?= <part_of_day>)")
    on = setting.today if today else take_day(phrase, setting.today)
    how_often = phrase.take("(?P<often>once|twice|<number> times) (?:a day|daily)")
    times = take_times(phrase)
    if (repeats and on) or (how_often and times and len(times) != _often(how_often["often"])):
        raise Unclear
    return {"times": times, "on": on, "weekdays": weekdays, "repeats": repeats or bool(how_often)}


def _often(words: str) -> float:
    return {"once": 1, "twice": 2}.get(words) or number(words.split()[0])


def next_day_at(at: time, setting: Setting) -> date:
    return setting.today + (at <= setting.context.now.time()) * DAY


def purpose_of(phrase: Phrase) -> str:
    return next((purpose for purpose in PURPOSES if phrase.find(f"<about_{purpose}>")), "other")


def _medicines(phrase: Phrase, names: Names) -> list[str]:
    if named := [subject.name for subject in names.named_in(phrase)]:
        return named
    unknown = None if phrase.find("<not_a_medicine>") else phrase.find("<unlisted_medicine>")
    if unknown and len(phrase.left_over(f"{HARMLESS}|<dose_word>|<refill_word>")) == 1:
        phrase.swap(phrase.place(unknown, "name"), "")
        return [unknown["name"]]
    return [names.medicine_in_mind if phrase.find("it|them") else ""]


def _text(phrase: Phrase) -> str:
    phrase.take("^(?:(?:please|reminder|alarm|for|to|about|of|that|me|at|and|i need to|i have to) ?)+")
    phrase.take("(?:(?:please|at|on|for me|thanks|thank you|and) ?)+$")
    return phrase.said()


def read_reminders(phrase: Phrase, setting: Setting) -> Steps | None:
    phrase.take("^<lead>")
    phrase.take("^<kindly>")
    if phrase.opens("<quiet_hours>"):
        return (Reminders(do="quiet_hours"),)
    phrase.take("<every_reminder>", "reminders")
    if not phrase.find("reminders?|reminding|do not remind me|notifications|alarms?") or phrase.find("<someone_else>"):
        return None
    verb = next((verb for verb in ("resume", "pause", "stop", "list") if phrase.take(f"<{verb}_reminders>")), None)
    if not verb and phrase.opens("(?:change|move|make|update|edit) (?:my|the) (?:\\S+ ){0,3}reminders?"):
        raise Unclear
    if not verb:
        return None
    until = _take_until(phrase, setting.today) if verb in ("pause", "stop") else None
    if verb == "stop" and (until or phrase.take("for (?:now|a bit|a while)")):
        verb = "pause"
    names = setting.names()
    names.mark_medicines(phrase)
    about = purpose_of(phrase)
    medicines = _medicines(phrase, names) if about in ("dose", "refill") else [""]
    phrase.finish(f"{HARMLESS}|<{about}_word>|<question_word>|<reminders_word>")
    only_named = about == "dose" and medicines != [""] and not phrase.find("<dose_word>")
    fields = {"do": verb, "about": None if about == "other" or only_named else about, "until": until}
    return tuple(Reminders.model_validate(fields | {"medicine": name}) for name in medicines)


def _take_until(phrase: Phrase, today: date) -> date | None:
    """The day on which reminders come back."""
    if phrase.take("(?:for )?(?:the rest of )?(?:today|the day|tonight)"):
        return today + DAY
    if found := phrase.take("(?:for )?(?:the rest of )?(?:the|this) (?P<unit>weekend|week|month)"):
        return calendar(found["unit"], today)[1] + DAY
    if found := phrase.take("for (?:the next )?(?P<count><count>) (?P<unit><unit>)"):
        return today + length(found["count"], found["unit"])
    return take_day(phrase, today)
