"""Whether a phrase asks anything, and how."""

from dataclasses import dataclass

from voice.assistant.language.patterns import paraphrases, pattern
from voice.assistant.language.phrase import Phrase, Word

LONGEST_SCENE = 12  # words


@dataclass(frozen=True, kw_only=True)
class Form:
    whole: bool  # "how many…" or "show me…", and no mere name
    follows: bool  # it builds on the last question: "what about…"
    impersonal: bool  # nothing shows that it is about the patient
    sure: bool  # it wants something from the journal, even if that can't be worked out
    terse: bool  # "worst migraine since February"


def take_form(phrase: Phrase, *, after_a_question: bool, terse: bool) -> Form | None:
    opening = phrase.take("^<lead>")
    joined = bool(opening and {"and", "now", "but"} & set(opening[0].split()))
    for source, plain in paraphrases():
        phrase.take(source, plain)
    _put_the_question_first(phrase)
    pointed = bool(phrase.take("^<what_about>") or (after_a_question and phrase.take("^i meant")))
    told = phrase.take("^<tell_me>")
    whole = bool(terse or told or phrase.opens("<asks>"))
    phrase.take("^<kindly>")
    if told and after_a_question and not phrase.words:  # "show me"
        phrase.words.append(Word("them", 0, 0))
    of_those = bool(phrase.find("<of_those>"))
    carries_on = phrase.opens("<carries_on>") and (joined or not phrase.opens("<near_day>|<weekday>|on|last night"))
    follows = after_a_question and bool(
        pointed or of_those or (joined if whole else phrase.question_mark or carries_on)
    )
    if not (whole or follows or pointed or phrase.question_mark):
        return None
    sure = bool(whole and (told or phrase.find("<wants_a_figure>")) and not phrase.find("<someone_else>"))
    is_general = phrase.find("is|are|do|does") or (told and pattern("tell|explain|know").search(told[0]))
    impersonal = bool(is_general and not phrase.find("i|my|me"))
    return Form(whole=whole, follows=follows, sure=sure, terse=terse, impersonal=impersonal)


def _put_the_question_first(phrase: Phrase) -> None:
    """Reads "last week, how many…" as "how many… last week"."""
    words = phrase.text.split()
    if pattern("<count_comes_last>").fullmatch(phrase.text):
        phrase.words = phrase.words[-2:] + phrase.words[:-2]
        return
    for index in range(1, min(len(words), LONGEST_SCENE)):
        scene, question = " ".join(words[:index]), " ".join(words[index:])
        if pattern("<sets_the_scene>").fullmatch(scene) and pattern("<after_a_scene>").match(question):
            phrase.words = phrase.words[index:] + phrase.words[:index]
            return


def spell_out(phrase: Phrase) -> None:
    """Rewordings that depend on the rest of the question."""
    if phrase.opens("what did i"):
        phrase.take("(?:eat )?for (?:breakfast|lunch|dinner|tea)", "food")
    if phrase.find("<medicine>"):
        phrase.take("(?<=how )many(?= (?:<medicine> )?(?:tablets|pills))", "much")
    if elided := phrase.find("this (?P<unit>week|month|year) (?:than|vs|compared to|with|to) last$"):
        phrase.take("last$", f"last {elided['unit']}")
    if elided := phrase.find("(?P<unit><unit>) <against> the <count> before(?: that)?$"):
        phrase.take("before(?: that)?$", f"{elided['unit']} before")  # "the last two weeks, against the two before"
    if start := phrase.find(
        "(?:my|the) first (?P<length>(?:<count> )?<unit>) (?:on|of taking|of being on)(?= <a_medicine>)"
    ):
        phrase.swap(phrase.place(start), f"the {start['length']} after starting")
    if phrase.opens("when") and (early := phrase.find("last(?= hurt| ache| swell| feel)")):
        phrase.words.insert(1, phrase.words.pop(phrase.place(early).start))  # "when did my knee last hurt?"
    if phrase.find("difference|compare|comparison"):
        phrase.take("between")
