"""Each number with what is said around it: its unit, its scale, its second half."""

import re
from dataclasses import dataclass

from symptoms.language.phrases import word_set
from symptoms.language.terms import FINDINGS, Clause, Tag, Term

MOST_DOSES_A_DAY = 6
_A_PERIOD = re.compile(r"(?:(?:a|per|each|every|over) (?:day|night|week|month)|daily|nightly|weekly|monthly)\b")
_TIMES_A_PERIOD = re.compile(rf"(?:times?|x) {_A_PERIOD.pattern}")


@dataclass(frozen=True)
class Amount:
    value: float
    term: Term
    unit: str = ""
    over: float | None = None  # 58 in "92 over 58"
    out_of: float | None = None
    upper: float | None = None  # 7 in "six or seven"
    counts: Term | None = None  # the word after it, if that may be what is counted


def amounts_in(clause: Clause) -> list[Amount]:
    found = []
    for index, term in enumerate(clause):
        if term.number is None or term.used or clause.at(index - 1).words in ("not", "by", "instead of", "rather than"):
            continue  # "up by forty" is a change, and not a reading
        if index == 0 and clause.link == "when" and not clause.at(1).has(Tag.UNIT):
            continue  # "from two till five"
        second: dict[str, float] = {}
        while (role := _role(clause.at(index + 1))) and (other := clause.at(index + 2)).number is not None:
            if role == "upper" and clause.at(index - 1).words == "from":
                break  # two readings, and not a rough one
            second[role], other.used, index = other.number, True, index + 2
        if _is_frequency(clause, term, index):
            continue
        if second.get("over") == 10 and term.number <= 10:
            second["out_of"] = second.pop("over")
        if term.number < 1 and clause.at(index + 1).words in ("a", "an", "of a", "of an"):
            index += 1
        after = clause.at(index + 1 + (clause.at(index + 1).words in ("more", "extra")))
        counts = after if after.unknown or after.has(*FINDINGS, Tag.SITE, Tag.OTHER) or after.words == "of" else None
        found.append(Amount(term.number, term, after.get(Tag.UNIT), counts=counts, **second))
    return found


def _is_frequency(clause: Clause, number: Term, last: int) -> bool:
    """True in "three times a day", "3x daily", "x3 daily" and "3/day". `last` is where the number, or range, ends."""
    following = " ".join(term.words for term in clause.terms[last + 1 : last + 4])
    if _TIMES_A_PERIOD.match(following) or (following.startswith("over day") and clause.has(Tag.MEDICATION)):
        return True
    is_few = (number.number or 0) <= MOST_DOSES_A_DAY
    if clause.at(clause.terms.index(number) - 1).words == "x":
        return is_few and bool(_A_PERIOD.match(following))
    after_strength = any(t.get(Tag.UNIT) in word_set("strengths") for t in clause.terms[:last])
    return is_few and after_strength and bool(_A_PERIOD.match(following.removeprefix("doses ")))


def _role(joint: Term) -> str:
    """What the number after this word is to the number before it."""
    if joint.words in ("or", "to"):
        return "upper"
    return next((tag.value for tag in (Tag.OUT_OF, Tag.OVER) if joint.has(tag)), "")
