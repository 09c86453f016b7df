"""Whether each term is affirmed, denied, or no report at all: one pass from left to right."""

from dataclasses import dataclass

from symptoms.language.terms import EDGE, FINDINGS, TIMES, Clause, Stance, Tag, Term, nearby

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
        clause.question = _asks(clause) or (index > 0 and clauses[index - 1].question and _continues(clause))
        scope.long_ago |= _is_long_ago(clause)
        scope.elsewhere = _has_unrelated_subject(clause)
        for position, term in enumerate(clause):
            _enter(scope, clause, position)
            term.personal = scope.personal
            if any(
                (
                    scope.other,
                    scope.elsewhere,
                    scope.unreal,
                    scope.long_ago,
                    clause.question,
                    _modifies(clause, position),
                )
            ):
                term.stance = Stance.ASIDE
            elif scope.denied:
                term.stance = Stance.DENIED
            _leave(scope, clause, position)
        _look_back(clauses, index)


def _has_unrelated_subject(clause: Clause) -> bool:
    """As in "Tom has a fever" and "the pharmacy is out of midodrine", but not "work was all headaches for me"."""
    verb = next((index for index, term in enumerate(clause) if term.has(Tag.VERB)), 0)
    subject = clause.terms[:verb]
    if clause.at(verb).words not in ("is", "are", "was", "were", "has", "have", "had") or clause.has(Tag.SELF, Tag.LOG):
        return False
    own = any(term.has(Tag.MINE, Tag.IT, Tag.PREPOSITION, Tag.NUMBER, *FINDINGS, *TIMES) for term in subject)
    own |= any(term.has(Tag.MINE) for term in clause.terms[verb:]) or (
        clause.has(Tag.SITE) and not clause.has(Tag.THING)
    )
    return any(term.unknown for term in subject) and not own and clause.at(verb - 1).words != "there"


def _modifies(clause: Clause, position: int) -> bool:
    """As in "a pain ward" and "a painful conversation"."""
    noun = clause.at(position + 1)
    is_noun = noun.unknown and not noun.words.endswith(("ed", "ing", "ly", "s")) and clause.at(position + 2) is EDGE
    return is_noun and clause.at(position - 1).words in ("a", "an") and clause.at(position).has(Tag.SENSATION)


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
        and not _is_present(clause),
        denied=scope.denied and _in_denied_list(clauses, index),
        personal=scope.personal or not clause.bare or clause.link != "and" or clauses[index - 1].has(Tag.SELF),
    )


def _is_past(clause: Clause) -> bool:
    return any(term.get(Tag.VERB) == "past" or term.words == "took" for term in clause)


def _is_present(clause: Clause) -> bool:
    return any(term.get(Tag.VERB) == "present" or term.has(Tag.UNABLE) for term in clause)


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


def _asks(clause: Clause) -> bool:
    first = next((term for term in clause if term.has(Tag.ASKS) or not term.has(Tag.PLAIN, Tag.INTENT)), None)
    if not first or not first.has(Tag.ASKS):
        return (
            clause.question_mark and clause.link == "stop" and len(clause.terms) < 3 and clause.has(*FINDINGS)
        )  # an echo
    if first.get(Tag.ASKS) == "open":
        return clause.link != "" or clause.question_mark
    if clause.has(Tag.LOG, Tag.NOTE, Tag.RETRACT) and first.get(Tag.ASKS) == "verb":
        return False  # "can you log…" is a request
    after = clause.at(clause.terms.index(first) + 1)
    if clause.at(clause.terms.index(first) - 1).words in ("there", "here", "thing", "stuff", "all"):
        return False
    if after.words in ("i", "you", "there", "it", "we"):
        return after.words != "it" or first.words not in ("did", "have")
    names_subject = after.has(Tag.MINE, Tag.KNOWN, Tag.NUMBER, *FINDINGS) or after.unknown
    return clause.link == "stop" and (clause.question_mark or (first.get(Tag.ASKS) == "verb" and names_subject))


def _is_long_ago(clause: Clause) -> bool:
    for index, term in enumerate(clause):
        years_ago = term.get(Tag.UNIT) in ("years", "months") and clause.at(index + 1).has(Tag.AGO)
        in_year = term.words == "in" and 1900 < (clause.at(index + 1).number or 0) < 2100
        if term.has(Tag.LONG_AGO) or years_ago or in_year:
            return not clause.has(Tag.ONSET) and clause.link != "since"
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
        scope.other |= not is_object or after.has(Tag.VERB, *FINDINGS, Tag.SITE)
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
    elif term.has(Tag.NOT):
        doubled = term.words == "without" and any(
            t.has(Tag.NOT, Tag.UNABLE) or " not " in t.words for t in clause.terms[:position]
        )
        scope.denied = not doubled and not (term.words == "no" and _is_reply(after))
    elif term.has(*FINDINGS) and after.words in ("just", "only"):
        scope.denied = False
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


def _look_back(clauses: list[Clause], index: int) -> None:
    """Cues that follow what they govern: "nausea, none", "a migraine would ruin it", "…, but that was years ago"."""
    clause = clauses[index]
    governed = list(clause.terms)
    if index and not clause.has(*FINDINGS) and not clause.has_unknown and clause.link != "stop":
        previous = clauses[index - 1]
        if _is_long_ago(clause) and not _is_present(previous):
            _set(previous.terms, Stance.ASIDE)
        elif previous.bare and clause.words in ("none", "no", "nope", "none today") and index == len(clauses) - 1:
            _set(previous.terms, Stance.DENIED)
    for position, term in enumerate(governed):
        subject = governed[:position]
        if term.get(Tag.UNREAL) == "general" and not any(t.has(Tag.SELF, Tag.MINE) for t in subject):
            _set(subject, Stance.ASIDE)
            if index and clause.bare and clause.link == "and":
                _set(clauses[index - 1].terms, Stance.ASIDE)
        elif term.has(Tag.ABSENT) and not (term.has(Tag.AMBIGUOUS) and _is_followed(clause, position)):
            _set(subject, Stance.DENIED)
    if any(term.get(Tag.DAY) == "future" for term in clause) and not clause.has(Tag.ONSET):
        _set(governed, Stance.ASIDE)


def _is_followed(clause: Clause, position: int) -> bool:
    return not clause.at(position + 1).has(Tag.STOP, Tag.NOW, *TIMES)


def _set(terms: list[Term], stance: Stance) -> None:
    for term in terms:
        if term.stance is not Stance.ASIDE:
            term.stance = stance
