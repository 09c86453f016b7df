"""Whether "around nine" is an hour, or a rating or reading."""

from symptoms.language.phrases import word_set
from symptoms.language.reports import Kind
from symptoms.language.terms import FELT, FINDINGS, Clause, Tag, Term
from symptoms.language.vocabulary import is_rateable

ROUGHLY = ("around", "about")


def is_rough_hour(clause: Clause, index: int) -> bool:
    """`index` is that of a number after "around" or "about"."""
    kinds = {draft.kind for draft in clause.drafts}
    if _is_a_count(clause, index) or _is_a_temperature(clause, index) or Kind.SLEEP in kinds:
        return False
    if kinds and not kinds & {*FELT, Kind.VITAL}:
        return True
    before = clause.at(index - 2)
    if before.words in word_set("before_levels"):  # "it was around seven"
        return False
    if before.has(Tag.NUMBER) or (before.has(Tag.UNIT) and clause.at(index - 3).has(Tag.NUMBER)):
        return bool(kinds)  # "pulse 120 around nine" has its amount already
    return Kind.VITAL not in kinds and _tells_of_a_moment(clause, clause.terms[:index], clause.at(index - 1))


def leads_with_rough_hour(clause: Clause, following: Clause) -> bool:
    """True of "around nine, I fainted", but not of the answer "around six, and I feel sick"."""
    roughly = clause.at(len(clause.terms) - 2)
    if roughly.words not in ROUGHLY or clause.drafts or not clause.bare or following.link not in ("", "comma"):
        return False
    return bool(following.drafts) and _tells_of_a_moment(following, following.terms, roughly)


def _is_a_count(clause: Clause, index: int) -> bool:
    """As in "about four nosebleeds" and "about two or three coffees"."""
    counted = clause.at(index + (3 if clause.at(index + 1).words == "or" else 1))
    return counted.has(Tag.FOOD, Tag.MEDICATION) or (counted.has(*FINDINGS) and counted.words.endswith("s"))


def _is_a_temperature(clause: Clause, index: int) -> bool:
    """As in "a fever around one oh two"."""
    return any(draft.name == "fever" for draft in clause.drafts) and 95 <= (clause.at(index).number or 0) <= 108


def _tells_of_a_moment(clause: Clause, said: list[Term], roughly: Term) -> bool:
    words = {term.words for term in said}
    if clause.ends or words & word_set("beginnings") or any(not is_rateable(draft.name) for draft in clause.drafts):
        return True
    # "I had a headache about six" is as likely a rating, and "I have had" lasts until now.
    happened = bool(words & {"had", "got", "felt"}) and not words & {"have", "has"}
    return bool(clause.drafts) and happened and roughly.words == "around"
