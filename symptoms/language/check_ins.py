"""Ordinary answers to "How are you?". They are worth keeping, but name no symptom and no mood."""

from symptoms.language.phrases import word_set
from symptoms.language.prompt import Prompt
from symptoms.language.terms import FINDINGS, Tag, Term
from symptoms.language.tokens import MARKS

_ASSENT = {"okay", "alright", "right", "all", "good", "great", "fine", "well", "lovely", "brilliant", "wonderful"}
_COURTESY = {"that", "is", "thanks", "thank", "you", "oh", "yeah", "juno", "very", "hi", "hello", "hey"}


def is_check_in(terms: list[Term], prompt: Prompt) -> bool:
    """True of "not great" and "same as yesterday", but not of an "okay, thanks" that only acknowledges Juno."""
    words = [word for term in terms for word in term.words.split() if word not in MARKS]
    said = f" {' '.join(words)} "
    if not any(f" {verdict} " in said for verdict in word_set("verdicts")):
        return False
    if not all(word in word_set("verdicts") or word in word_set("with_verdicts") for word in words):
        return False
    if any(term.has(*FINDINGS) and not term.has(Tag.AMBIGUOUS) for term in terms) or "confirmation" in prompt.wants:
        return False
    if any(term.get(Tag.INTENT) in ("greeting", "goodbye") and term.words.startswith("good") for term in terms):
        return is_check_in([term for term in terms if not term.has(Tag.INTENT)], prompt)
    declines = "more" in prompt.wants and words[0] == "no"  # "no, I'm fine"
    return not declines and ("wellbeing" in prompt.wants or not set(words) <= _ASSENT | _COURTESY)
