"""Whether each term is affirmed, denied, or no report at all: one pass from left to right."""

from dataclasses import dataclass

from symptoms.language.framing import (
    asks,
    has_unrelated_subject,
    is_long_ago,
    is_present,
    is_taken_for_granted,
    modifies,
)
from symptoms.language.hindsight import look_back
from symptoms.language.terms import FINDINGS, Clause, Stance, Tag, Term, nearby

_LISTING = ("comma", "and", "or")


@dataclass
class _Scope:
    """What the words so far do to the next one."""

    other: bool = False  # the subject is someone else
    elsewhere: bool = False  # the subject of this clause is some thing, or a name
    unreal: bool = False  # a plan, a worry, hearsay
    long_ago: bool = False
    denied: bool = False
    personal: bool = True


def mark_stances(clauses: list[Clause]) -> None:
    scope = _Scope()
    for index, clause in enumerate(clauses):
        scope = _carried(scope, clauses, index)
        clause.question = asks(clause) or (index > 0 and clauses[index - 1].question and _continues(clause))
        scope.long_ago |= is_long_ago(clause) and not any(map(_still_holds, nearby(clauses, index, 1, reach=2)))
        scope.elsewhere = has_unrelated_subject(clause) or _goes_on_about_a_thing(clauses, index)
        for position, term in enumerate(clause):
            _enter(scope, clause, position)
            term.personal = scope.personal
            supposed = (scope.unreal or clause.question) and not is_taken_for_granted(clause, position)
            if supposed or scope.other or scope.elsewhere or scope.long_ago or modifies(clause, position):
                term.stance = Stance.ASIDE
            elif scope.denied:
                term.stance = Stance.DENIED
            _leave(scope, clause, position)
        look_back(clauses, index)


def _goes_on_about_a_thing(clauses: list[Clause], index: int) -> bool:
    """The second clause of "the film was so bad it was painful"."""
    clause, before = clauses[index], clauses[max(0, index - 1)]
    leans = clause.at(0).has(Tag.IT) and clause.link != "stop" and not clause.has(Tag.SELF, Tag.MINE, Tag.SITE)
    return leans and before.has(Tag.THING) and has_unrelated_subject(before)


def _still_holds(clause: Clause) -> bool:
    """As in "it began a year ago, and it's still there"."""
    words = set(clause.words.split())
    return clause.has(Tag.IT) and not clause.has(Tag.NOT, *FINDINGS) and bool(words & {"still", "since", "back"})


def _continues(clause: Clause) -> bool:
    return clause.link in ("or", "when") or (clause.link in _LISTING and clause.bare and not clause.has(Tag.NUMBER))


def _carried(scope: _Scope, clauses: list[Clause], index: int) -> _Scope:
    clause = clauses[index]
    if clause.link == "stop":
        return _Scope()
    own_subject = clause.has(Tag.SELF) or clause.at(0).has(Tag.MINE) or clause.has(Tag.NOW)
    goes_on = clause.link == "when" or (not own_subject and clause.link != "but" and _continues(clause))
    return _Scope(
        other=scope.other,
        unreal=scope.unreal and (goes_on or (clause.link == "and" and not own_subject and not _is_past(clause))),
        long_ago=scope.long_ago
        and clause.link != "but"
        and not clause.has(Tag.NOW, Tag.DAY, Tag.PART)
        and not is_present(clause),
        denied=scope.denied and _in_denied_list(clauses, index),
        personal=scope.personal or not clause.bare or clause.link != "and" or clauses[index - 1].has(Tag.SELF),
    )


def _is_past(clause: Clause) -> bool:
    return any(term.get(Tag.VERB) == "past" or term.words == "took" for term in clause)


def _in_denied_list(clauses: list[Clause], index: int) -> bool:
    """True in "no fever, chills or cough", but not in "no fever, just a cough" or "no fever, headache"."""
    if clauses[index].link == "or":
        return not clauses[index].has(Tag.SELF)
    if clauses[index].link == "and" and clauses[index].bare and len(clauses[index].terms) == 1:
        return True
    for clause in [clauses[index], *nearby(clauses, index, 1)]:
        if clause.link == "or":
            return True
        if clause.link != "comma" or not clause.bare or clause.has(Tag.NUMBER, Tag.RATING):
            break
    return False


def _enter(scope: _Scope, clause: Clause, position: int) -> None:
    term, before, after = clause.at(position), clause.at(position - 1), clause.at(position + 1)
    if term.has(Tag.LOG):
        scope.unreal, scope.other, scope.personal = False, False, True
    elif term.has(Tag.SELF) or "me" in term.words.split()[1:]:
        scope.other, scope.personal = False, True
        governed = before.has(Tag.UNREAL) or (before.words == "that" and clause.at(position - 2).has(Tag.UNREAL))
        scope.unreal &= governed or term.words != "i" or (position == 0 and clause.link == "when")
    elif term.has(Tag.OTHER):
        is_object = before.has(Tag.PREPOSITION) or any(t.has(Tag.SELF, *FINDINGS) for t in clause.terms[:position])
        is_object |= before.has(Tag.MINE) and clause.at(position - 2).has(Tag.PREPOSITION)
        given = any(
            earlier.words in ("gave", "given", "giving") for earlier in clause.terms[max(0, position - 2) : position]
        )
        scope.other |= not is_object or given or after.has(Tag.VERB, *FINDINGS, Tag.SITE)
    elif term.words == "your":
        scope.other = True
    elif term.has(Tag.MINE) and after.has(Tag.SITE, Tag.SIDE, *FINDINGS):
        scope.other, scope.personal = False, True
        # "I'll take something for my headache" is a plan, but the headache is real.
        scope.unreal &= not (before.words in ("for", "about", "with") and not after.has(Tag.MEDICATION))
    elif term.has(Tag.PREPOSITION) and term.words in ("for", "with", "despite", "from") and scope.denied:
        scope.denied = not any(earlier.has(*FINDINGS) or earlier.unknown for earlier in clause.terms[:position])


def _leave(scope: _Scope, clause: Clause, position: int) -> None:
    term, after = clause.at(position), clause.at(position + 1)
    if term.has(Tag.UNREAL):
        scope.unreal = True
        scope.other |= term.get(Tag.UNREAL) == "hearsay" and after.words != "i" and after.has(*FINDINGS)
    elif term.has(Tag.NOT):
        doubled = term.words == "without" and any(
            t.has(Tag.NOT, Tag.UNABLE) or " not " in t.words for t in clause.terms[:position]
        )
        scope.denied = not doubled and not (term.words == "no" and _is_reply(after))
    elif term.has(*FINDINGS) and after.words in ("just", "only"):
        scope.denied = False
    elif term.has(Tag.NUMBER) and clause.at(position - 1).has(Tag.NOT) and after.words == "of":
        scope.denied = False  # "ten instead of twenty of propranolol"
    elif term.has(Tag.MISSED):
        scope.denied = not scope.denied and clause.has(Tag.MEDICATION, Tag.FOOD, Tag.ACTIVITY, Tag.TAKE)
    elif term.unknown or term.has(Tag.IDIOM):
        scope.personal = False
        scope.denied &= after.has(*FINDINGS, Tag.SITE) or after.words in ("any", "of")
    elif term.has(Tag.IT) and position < 2:
        scope.personal = False
    elif term.has(Tag.FEEL):
        scope.personal |= position == 0


def _is_reply(after_no: Term) -> bool:
    """In "no just a cough" and "no it is my knee", the "no" answers a question and denies nothing."""
    return after_no.has(Tag.SELF, Tag.IT, Tag.MINE, Tag.VERB, Tag.NUMBER, Tag.TAKE) or after_no.words in (
        "just",
        "only",
        "a",
        "the",
    )
