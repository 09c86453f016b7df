"""Questions with no question word or mark: "worst migraine since February". One word more may make it a report."""

from voice.assistant.language.patterns import Unclear
from voice.assistant.language.periods import MARK, take_periods
from voice.assistant.language.phrase import Phrase
from voice.assistant.language.setting import Setting
from voice.assistant.steps import Days


def is_a_fragment(phrase: Phrase, setting: Setting) -> bool:
    """Whether it is a figure, a subject and a period, and nothing else."""
    phrase, names = phrase.copy(), setting.names()
    phrase.take("^<lead>")
    phrase.take("^(?:the|my)")
    is_extreme = bool(phrase.opens("<extreme>"))
    if not phrase.opens("<extreme>|<aggregate>|<latest>"):
        return False
    if is_extreme and (not setting.alone or phrase.find("<of_this_attack>")):
        return False
    names.mark_medicines(phrase)
    try:
        periods = take_periods(phrase, setting.today, names)
    except (Unclear, ValueError, OverflowError):  # a period all the same, though it can't be answered for
        periods = []
        phrase.take("(?:since|in|on|from|between)(?: \\S+){1,5}$", MARK)
    if is_extreme and any(isinstance(each, Days) and each.since and each.since == each.until for each in periods):
        return False  # "worst headache on Monday" tells of that day
    phrase.take("<since_an_event>" if is_extreme else "<since_an_event>|(?:since|before|after)(?: \\S+){1,3}$", MARK)
    names.mark_the_rest(phrase)
    return bool(phrase.is_just("<fragment>") or (setting.alone and phrase.is_just("<the_last> §[0-9]+")))
