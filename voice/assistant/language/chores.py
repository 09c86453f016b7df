"""The visit summary, sharing, the medicine list and patterns."""

from symptoms.language.reports import Kind
from voice.assistant.language.days import coming_day, length
from voice.assistant.language.measures import is_felt
from voice.assistant.language.patterns import Unclear
from voice.assistant.language.periods import take_periods
from voice.assistant.language.phrase import Phrase
from voice.assistant.language.schedule import take_day
from voice.assistant.language.setting import Setting, Steps
from voice.assistant.steps import Days, Medicines, Patterns, Share, Subject, Summary


def read_summary(phrase: Phrase, setting: Setting) -> Steps | None:
    phrase.take("^<lead>")
    is_a_pdf = phrase.find("pdf|appointment|visit")
    if phrase.find("<of_a_call>") or not phrase.take("^<makes_a_summary>"):
        return None
    phrase.take("since (?:my|the) last (?:appointment|visit)")  # where a summary begins anyway
    visit = phrase.take(
        "(?:for|on|by|before) (?:my |the )?(?P<day><coming>)(?: is)?|(?P<bare>tomorrow|(?:next|this) <weekday>)"
    )
    on = coming_day(visit["day"] or visit["bare"], setting.today) if visit else None
    period = _take_days(phrase, setting)
    with_whom = take_person(phrase)
    phrase.take("(?:for )?(?:next|this) (?:week|month)(?: is)?")
    if phrase.left_over("<small_word>|<summary_word>|◷"):
        if is_a_pdf or with_whom or on:
            raise Unclear
        return None  # "a report for work", or "a summary of my headaches", which is a list
    if not (on or with_whom) and setting.before and setting.before.find("<a_visit_to_come>"):
        news = setting.before.copy()
        on, with_whom = take_day(news, setting.today), take_person(news)
    return (Summary(on=on, with_whom=with_whom, period=period),)


def read_share(phrase: Phrase, setting: Setting) -> Steps | None:
    phrase.take("^<lead>")
    phrase.take("^<kindly>")
    if not phrase.opens("<shares>") or phrase.find("with you|something|<not_sharing>"):
        return None
    lasting = phrase.take("for (?:the next )?(?P<count><count>) (?P<unit><unit>)")
    days = (setting.today + length(lasting["count"], lasting["unit"]) - setting.today).days if lasting else None
    if until := phrase.find("(?:until|till) <coming>") and take_day(phrase, setting.today):
        days = (until - setting.today).days + 1
    relation = relation_in(phrase)
    with_whom = take_person(phrase)
    period = _take_days(phrase, setting)
    kinds = tuple(kind for kind in Kind if phrase.take_all(f"<shared_{kind}>"))
    if phrase.left_over("<small_word>|<share_word>|◷"):
        if with_whom and phrase.find("share|access|journal|diary"):
            raise Unclear
        return None
    fields = {"with_whom": with_whom, "relation": relation, "kinds": kinds, "period": period, "for_days": days}
    return (Share.model_validate(fields),)


def relation_in(phrase: Phrase) -> str | None:
    return next((relation for relation in ("clinician", "carer") if phrase.find(f"<{relation}>")), None)


def take_person(phrase: Phrase) -> str:
    if not (found := phrase.find("<person>") or phrase.find("<named_person>")):
        return ""
    place = phrase.place(found, "who")
    said = phrase.said(place).removesuffix("'s").removesuffix("’s")
    phrase.swap(place, "")
    return said


def _take_days(phrase: Phrase, setting: Setting) -> Days:
    names = setting.names()
    names.mark_medicines(phrase)
    match take_periods(phrase, setting.today, names):
        case []:
            return Days()
        case [Days() as days]:
            return days
    raise Unclear


def read_medicines(phrase: Phrase, setting: Setting) -> Steps | None:
    phrase.take("^<lead>")
    told = phrase.take("^<tell_me>")
    phrase.take("(?:(?:please|again|right now|now|currently|at the moment|these days|for me|thanks) ?)+$")
    names = setting.names()
    names.mark_medicines(phrase)
    if phrase.is_just("<medicine_list>") or ((told or phrase.question_mark) and phrase.is_just("<my_medicines>")):
        return (Medicines(),)
    after_one = any(isinstance(step, Medicines) for step in setting.previous)
    follows = after_one and phrase.is_just("(?:<what_about> )?(?:my |the )?<medicine>")
    if phrase.is_just("<about_a_medicine>") or (follows and (phrase.question_mark or phrase.opens("<what_about>"))):
        named = names.named_in(phrase)
        name = named[0].name if named else names.medicine_in_mind if phrase.find("it|them") else ""
        return (Medicines(name=name),) if name or not phrase.find("it|them") else None
    return None


def read_patterns(phrase: Phrase, setting: Setting) -> Steps | None:
    phrase.take("^<lead>")
    told = phrase.take("^<tell_me>")
    earlier = next((step for step in setting.previous if isinstance(step, Patterns)), None)
    follows = earlier and (phrase.take("^<what_about>") or (phrase.question_mark and len(phrase.words) < 3))
    asks = told or phrase.question_mark or phrase.opens("<asks>|does|do|can you|have you|why|could|might")
    is_plainly_asked, names_a_factor = (
        phrase.find("<at_large>"),
        not phrase.find("what|<at_large>|triggers|why|anything"),
    )
    if phrase.opens("<change_as_a_cause>"):
        return None
    if not follows and not (asks and phrase.take_all("<seeks_patterns>")):
        return None
    names = setting.names()
    names.mark_medicines(phrase)
    phrase.take("<lately>")
    poor_sleep = phrase.take("<poor_sleep>")
    names.mark_the_rest(phrase)
    named = [subject for subject in names.named_in(phrase) if subject.name or subject.crash]
    felt, factors = _felt_and_factors(named, poor_sleep=bool(poor_sleep), names_a_factor=names_a_factor)
    if phrase.left_over("<small_word>|<question_word>|<pattern_word>|<subject>") or (follows and not named):
        if is_plainly_asked and named:
            raise Unclear
        return None
    if not felt and phrase.find("it|them|these|those|this"):
        felt = [subject.name or "crash" for subject in setting.in_mind if is_felt(subject)]
    if not follows and not is_plainly_asked and not (factors if names_a_factor else felt or phrase.find("i|me|my")):
        return None
    if not follows and not phrase.find("i|me|my") and not is_plainly_asked and not setting.in_mind:
        return None  # "does coffee cause migraines?" is about medicine, not about their journal
    if follows and earlier:
        felt, factors = felt or [earlier.symptom], factors or [earlier.factor]
    return tuple(Patterns(symptom=symptom, factor=factor) for symptom in felt or [""] for factor in factors or [""])


def _felt_and_factors(named: list[Subject], *, poor_sleep: bool, names_a_factor: bool) -> tuple[list[str], list[str]]:
    """Of two names that are alike, as in "does stress affect my pain?", the first is the factor."""
    felt = [subject.name or "crash" for subject in named if is_felt(subject)]
    factors = [subject.name for subject in named if not is_felt(subject)] + ["sleep"] * poor_sleep
    if not felt and factors[1:] == ["sleep"]:
        felt = [factors.pop()]
    if not factors and len(felt) == 2 and names_a_factor:
        factors = [felt.pop(0)]
    return felt, factors
