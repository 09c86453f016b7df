"""What the patient is doing, besides reporting."""

from symptoms.language.phrases import word_set
from symptoms.language.reports import Intent
from symptoms.language.spelling import is_word
from symptoms.language.terms import FINDINGS, Clause, Tag, Term

_ANSWERS = (Intent.YES, Intent.NO, Intent.UNSURE)
_EVEN_WITH_REPORTS = (Intent.UNDO, Intent.GOODBYE)
_STRONGEST_FIRST = (
    Intent.UNDO, Intent.GOODBYE, Intent.HELP, Intent.REPEAT, Intent.STOP, Intent.SKIP, Intent.WAIT, Intent.QUESTION,
    Intent.UNSURE, Intent.NO, Intent.YES, Intent.THANKS, Intent.GREETING,
)  # fmt: skip


def is_other_language(terms: list[Term]) -> bool:
    words = [word for term in terms if not term.has(Tag.NUMBER, Tag.STOP) for word in term.words.split() if word != ","]
    foreign = sum(word in word_set("foreign") or not word.isascii() for word in words)
    odd = sum(not term.tags and (not is_word(term.words)) and term.words not in word_set("foreign") for term in terms)
    english = sum(
        len(term.words.split())
        for term in terms
        if term.tags and not term.has(Tag.NUMBER, Tag.STOP) and len(term.words) > 2
    )
    return foreign > 0 and foreign + odd > english and 2 * (foreign + odd) >= len(words) - 1


def stated_intents(clause: Clause) -> list[Intent]:
    """A phrase counts only if nothing of substance follows it: "that's all", but not "that's all I could eat"."""
    found = []
    for term in reversed(clause.terms):
        if term.has(Tag.INTENT):
            found.append(Intent(term.get(Tag.INTENT)))
        elif (
            not term.has(Tag.PLAIN, Tag.NOW, Tag.DAY, Tag.PART, Tag.IT, Tag.CORRECTION, Tag.AGAIN)
            and term.words != "for"
        ):
            return [intent for intent in found if intent in _EVEN_WITH_REPORTS and not term.has(Tag.NOT, Tag.UNREAL)]
    return found


def opening_answer(clauses: list[Clause]) -> Intent:
    """The yes, no or "not sure" that the turn opens with. In "yeah, no", the last one counts."""
    answer = Intent.NONE
    for clause in clauses[:3]:
        for index, term in enumerate(clause):
            after = clause.at(index + 1)
            governs = term.has(Tag.NOT, Tag.VERB, Tag.SELF) or term.words.startswith(("i ", "a ", "it ", "not "))
            if term.get(Tag.INTENT) in _ANSWERS and not (
                governs and (after.unknown or after.has(*FINDINGS, Tag.SITE, Tag.TAKE, Tag.FEEL))
            ):
                said = Intent(term.get(Tag.INTENT))
                answer = said if answer is Intent.NONE or (said is not Intent.YES and answer is Intent.YES) else answer
            elif not term.has(Tag.PLAIN, Tag.CORRECTION):
                return answer
    return answer


def intent_of(clauses: list[Clause], *, reported: bool, corrected: bool) -> Intent:
    """The "no" that opens a correction is not an answer to Juno's question."""
    found = {intent for clause in clauses[-2:] for intent in stated_intents(clause)} - set(_ANSWERS)
    if clauses and Intent.UNDO in stated_intents(clauses[0]):
        found.add(Intent.UNDO)
    if reported:
        found &= set(_EVEN_WITH_REPORTS)
    if any(clause.question and not stated_intents(clause) for clause in clauses):
        found.add(Intent.QUESTION)
    found |= {opening_answer(clauses)} - ({Intent.NO} if corrected else set())
    return next((intent for intent in _STRONGEST_FIRST if intent in found), Intent.NONE)
