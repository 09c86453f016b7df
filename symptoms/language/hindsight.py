"""Words that change the stance of what came before them."""

from symptoms.language.framing import is_long_ago, is_present
from symptoms.language.phrases import word_set
from symptoms.language.terms import FINDINGS, TIMES, Clause, Stance, Tag, Term


def look_back(clauses: list[Clause], index: int) -> None:
    clause = clauses[index]
    previous = clauses[index - 1] if index and clause.link != "stop" else Clause([], "stop", clause.sentence)
    if not clause.has(*FINDINGS) and not clause.has_unknown:
        _revise_previous(clause, previous, is_last=index == len(clauses) - 1)
    for position, term in enumerate(clause):
        subject = clause.terms[:position]
        if term.get(Tag.UNREAL) == "general" and not any(t.has(Tag.SELF, Tag.MINE) for t in subject):
            _set(subject, Stance.ASIDE)  # "ibuprofen can cause nausea"
            if clause.bare and (clause.link == "and" or (previous.bare and not clause.has(*FINDINGS))):
                _set(previous.terms, Stance.ASIDE)
        elif term.has(Tag.ABSENT) and not (term.has(Tag.AMBIGUOUS) and _is_followed(clause, position)):
            _set(subject, Stance.DENIED)  # "the rash hasn't come back"
    if any(term.get(Tag.DAY) == "future" for term in clause) and not clause.has(Tag.ONSET):
        _set(clause.terms, Stance.ASIDE)
    _undo_denial(clause, previous)


def _revise_previous(clause: Clause, previous: Clause, *, is_last: bool) -> None:
    """For "…, but that was years ago", "…, but it never came", "I thought I had…, but I don't" and "nausea, none"."""
    never_came = clause.has(Tag.IT) and any(not term.has(Tag.AMBIGUOUS) for term in clause.tagged(Tag.ABSENT))
    mistaken = clause.link == "but" and clause.words.endswith(" not") and "thought" in previous.words.split()
    ticked_off = previous.bare and is_last and clause.words in ("none", "no", "nope", "none today")
    if is_long_ago(clause) and not is_present(previous):
        _set(previous.terms, Stance.ASIDE)
    elif never_came or mistaken or ticked_off:
        _set(previous.terms, Stance.DENIED)


def _undo_denial(clause: Clause, previous: Clause) -> None:
    """For "I've never had heartburn like this" and "I don't get headaches, but this one is awful"."""
    if "never" in clause.words.split() and any(f" {way}" in clause.words for way in word_set("unprecedented")):
        _set(clause.terms, Stance.AFFIRMED)
    elif clause.link == "but" and not clause.has(Tag.NOT, Tag.TAKE, *FINDINGS):
        as_a_rule = previous.has(Tag.HABIT) or "never" in previous.words.split()
        for one in [term for term in clause if as_a_rule and term.words in ("one", "this one")]:
            one.used = True
            _set(previous.terms, Stance.AFFIRMED)


def _is_followed(clause: Clause, position: int) -> bool:
    after = clause.at(position + 1)
    return not (after.has(Tag.STOP, Tag.NOW, *TIMES) or after.words in ("for", "since", "all day"))


def _set(terms: list[Term], stance: Stance) -> None:
    for term in terms:
        if term.stance is not Stance.ASIDE:
            term.stance = stance
