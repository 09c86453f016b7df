"""Which phrases are the assistant's. One that is passed over goes to the journal, and may be logged."""

from voice.assistant.language.forms import Form
from voice.assistant.language.patterns import Unclear
from voice.assistant.language.phrase import Phrase
from voice.assistant.language.setting import Setting


def is_for_the_assistant(phrase: Phrase, setting: Setting, form: Form) -> bool:
    """Of a question that was not understood."""
    is_about_the_journal = phrase.find("<journal_word>")
    is_elliptical = phrase.opens("<narrows>") or phrase.find("<of_those>")
    phrase = _marked(phrase, setting)
    is_personal = phrase.find("i|my|me|mine") or (
        phrase.opens("<how_many>|<average>|<subject>|which (?:day|week|month)") and not form.impersonal
    )
    names_something = phrase.find("<subject>") or is_about_the_journal
    return bool(form.terse or (form.sure and is_personal and names_something) or (form.follows and is_elliptical))


def is_another_subject(phrase: Phrase, setting: Setting) -> bool:
    """Speech has no question mark. "And nausea" carries on from a question, unless something has just been logged."""
    if setting.just_said or setting.before or not phrase.opens("and"):
        return False
    return bool(_marked(phrase, setting).is_just("<another_subject>"))


def check_a_journal_can_tell(phrase: Phrase, setting: Setting) -> None:
    """It can't foresee, speak for other people, or name the cause of one attack."""
    if phrase.opens("(?:<lead> )?<no_journal_can_tell>") and _marked(phrase, setting).find("§[0-9]+"):
        raise Unclear


def _marked(phrase: Phrase, setting: Setting) -> Phrase:
    names, phrase = setting.names(), phrase.copy()
    names.mark_medicines(phrase)
    names.mark_the_rest(phrase)
    return phrase
