"""When a turn may alter a saved entry: to correct it, or to fill a gap in it. Anything else is a new entry."""

from datetime import datetime, timedelta

from symptoms.language.phrases import word_set
from symptoms.language.reports import Kind, Precision, Report
from symptoms.language.terms import EDGE, FELT, FINDINGS, TIMES, Clause, Draft, Tag, nearby

JUST_SAID = timedelta(minutes=15)
_AROUND_A_DETAIL = (
    Tag.NUMBER, Tag.UNIT, Tag.PLAIN, Tag.PREPOSITION, Tag.IT, Tag.KNOWN, Tag.VERB, Tag.CORRECTION, Tag.INTENT, Tag.NOT,
)  # fmt: skip


def tells_of_change(clauses: list[Clause], index: int) -> bool:
    """True of both halves of "it's worse now, like an eight"."""
    around = [clauses[index], *nearby(clauses, index, -1, reach=1), *nearby(clauses, index, 1, reach=1)]
    terms = (term for clause in around if clause is clauses[index] or not clause.drafts for term in clause)
    return any(term.has(Tag.NOW) or term.words in word_set("changes") for term in terms)


def replaces_amount(clauses: list[Clause], index: int, saved: Draft, *, invited: bool) -> bool:
    """`invited` says that Juno has asked whether it heard the amount right."""
    clause = clauses[index]
    varies = saved.kind in (*FELT, Kind.VITAL)
    if any(term.has(Tag.AGAIN) or term.words == "more" for term in clause):
        return False
    if _denies_a_number(clauses, index) or (invited and not clause.has(*TIMES)):
        return True
    if varies:
        corrects = any(c.corrects for c in clauses[max(0, index - 2) : index + 1] if c is clause or not c.drafts)
        retold = saved.kind in FELT and saved.changed and not clause.has(*TIMES)  # "ten being the worst? seven"
        return (corrects or retold) and not tells_of_change(clauses, index)
    # A dose or a night's sleep has one size, so "it was twenty" can only be putting it right.
    restated = not _adds(clause) and all(term.has(*_AROUND_A_DETAIL) for term in clause)
    return bool(clause.corrects) or restated


def _adds(clause: Clause) -> bool:
    return clause.adds or clause.link == "and"


def _denies_a_number(clauses: list[Clause], index: int) -> bool:
    """As in "seven, not five"."""
    around = clauses[max(0, index - 1) : index + 2]
    return any(term.words == "not" and _is_number_next(c, i) for c in around for i, term in enumerate(c))


def _is_number_next(clause: Clause, index: int) -> bool:
    return clause.at(index + 1 + (clause.at(index + 1).words in ("a", "an"))).has(Tag.NUMBER)


def has_own_time(saved: Report, now: datetime) -> bool:
    return saved.precision is not Precision.MINUTE or now - saved.at > JUST_SAID


def redates(clauses: list[Clause], index: int, saved: Report, now: datetime) -> bool:
    """True of "at eight" and "that was yesterday", but not of "rough morning" or "I was up at six"."""
    clause = clauses[index]
    if clause.ends:
        return True
    if not (clause.corrects or clause.has(Tag.IT, Tag.TAKE)) and _is_amid_other_talk(clauses, index):
        return False
    if saved.kind is Kind.NOTE or clause.words in ("morning", "afternoon", "evening", "night"):  # a greeting
        return False
    if any(term.has(Tag.RATING, Tag.AGAIN) or term.words in word_set("verdicts") for term in clause):
        return False
    if any(saved.name not in term.tags.values() for term in clause.tagged(*FINDINGS)):
        return False  # "lunch is at one"
    refers = clause.has(Tag.IT, Tag.TAKE, Tag.ONSET, Tag.CORRECTION)
    if clause.has(Tag.SELF, Tag.OTHER, Tag.FEEL, Tag.SLEEP) and not refers:
        return False
    in_the_past = clause.has(Tag.ONSET, Tag.TAKE) or any(term.get(Tag.VERB) == "past" for term in clause)
    return bool(clause.corrects) or not has_own_time(saved, now) or (refers and in_the_past and not _adds(clause))


def _is_amid_other_talk(clauses: list[Clause], index: int) -> bool:
    clause = clauses[index]
    before = nearby(clauses, index, -1, reach=2)
    beside = [other for other in (*before, *nearby(clauses, index, 1, reach=1)) if other.sentence == clause.sentence]
    # A recogniser writes a full stop at any pause, as in "Dentist. At nine."
    elsewhere = any(map(_is_an_engagement, [*before[:1], *beside])) or any(map(_tells_of_someone, before[:1]))
    if _is_an_engagement(clause) or (elsewhere and not clause.has(Tag.ONSET)):
        return True
    return any(map(_has_its_own_subject, beside))


def _tells_of_someone(clause: Clause) -> bool:
    """True of "my sister rang", but not of "my sister noticed it"."""
    return clause.has(Tag.OTHER) and not clause.has(Tag.IT) and _has_its_own_subject(clause)


def _is_an_engagement(clause: Clause) -> bool:
    """True of "dentist", "my eye test" and "the plumber came", but not of "at the dentist" or "the nurse gave it"."""
    named = next((term for term in clause if not term.has(Tag.KNOWN, Tag.MINE, Tag.SITE)), EDGE)
    return named.words in word_set("engagements") and not (clause.drafts or clause.has(Tag.IT))


def _has_its_own_subject(clause: Clause) -> bool:
    """True of "my sister rang" and of a garbled name with its number, but not of "when the alarm went off"."""
    if clause.drafts or clause.says_when or clause.has(Tag.ONSET, Tag.TAKE):
        return False
    first, second = clause.at(0), clause.at(1)
    names_another = first.has(Tag.OTHER) or (
        first.has(Tag.KNOWN, Tag.MINE) and (second.unknown or second.has(Tag.OTHER))
    )
    return (names_another and len(clause.terms) > 2) or (first.unknown and second.has(Tag.NUMBER))
