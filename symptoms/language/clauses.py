"""Terms to clauses. Speech often has no punctuation, so a new subject starts a clause too."""

from symptoms.language.terms import EDGE, FINDINGS, TIMES, Clause, Tag, Term

LONGEST = 30  # terms; work within a clause may be quadratic, and this keeps the whole linear


def split_clauses(terms: list[Term]) -> list[Clause]:
    clauses = [Clause([], "stop", 0)]
    for term, following in zip(terms, [*terms[1:], EDGE], strict=False):
        current = clauses[-1]
        if term.has(Tag.STOP):
            current.question_mark = term.words == "?"
            _begin(clauses, "stop", current.sentence + 1)
        elif term.has(Tag.LINK) and not _joins_numbers(current.at(len(current.terms) - 1), term, following):
            _begin(clauses, term.get(Tag.LINK), current.sentence)
            clauses[-1].says_when |= term.get(Tag.LINK) == "when"
            clauses[-1].until = term.words in ("until", "till", "til", "up until")
        else:
            if _starts_clause(current, term, following):
                _begin(clauses, "", current.sentence)
            clauses[-1].terms.append(term)
    clauses = [clause for clause in clauses if clause.terms]
    _mark_corrections(clauses)
    return clauses


def _begin(clauses: list[Clause], link: str, sentence: int) -> None:
    current = clauses[-1]
    if current.terms:
        clauses.append(Clause([], link, sentence))
    elif link == "and" and len(clauses) == 1:
        current.adds = True
    elif current.link != "stop" and link != "comma":
        current.link, current.sentence = link, sentence


def _joins_numbers(before: Term, link: Term, after: Term) -> bool:
    return link.words == "or" and before.has(Tag.NUMBER) and after.has(Tag.NUMBER)


def _starts_clause(clause: Clause, term: Term, following: Term) -> bool:
    if not clause.terms:
        return False
    last = clause.terms[-1]
    if len(clause.terms) >= LONGEST or term.has(Tag.CORRECTION, Tag.NOTE):
        return True
    said_something = clause.has(*FINDINGS, Tag.NOT, Tag.NUMBER, Tag.INTENT, Tag.THING)
    if term.words == "i" or (term.has(Tag.IT, Tag.OTHER) and following.has(Tag.VERB)):
        return said_something and not last.has(Tag.UNREAL, Tag.ASKS, Tag.VERB, Tag.CORRECTION)
    if not clause.has(*FINDINGS) or last.has(Tag.PREPOSITION, Tag.VERB, Tag.FEEL, Tag.SELF, Tag.NOT, Tag.MISSED):
        return False
    if last.has(Tag.ENDED) and term.has(Tag.KNOWN, Tag.MINE):
        return True
    if term.has(Tag.MINE):
        return following.has(Tag.SITE, Tag.SIDE, Tag.VITAL) and not last.has(*FINDINGS)
    if term.has(Tag.TAKE, Tag.CONSUME, Tag.MISSED, Tag.SLEEP) or term.words == "no":
        return following is not EDGE and not following.has(Tag.STOP, Tag.LINK) and not last.has(Tag.UNREAL, Tag.UNIT)
    closes = last.has(*TIMES, Tag.NUMBER, Tag.ENDED) and not last.has(Tag.SITE)  # "back" is both
    return term.has(*FINDINGS, Tag.SITE) and closes and _finding_came_first(clause)


def _finding_came_first(clause: Clause) -> bool:
    return clause.tagged(*FINDINGS, Tag.NUMBER, *TIMES)[0].has(*FINDINGS)


def _mark_corrections(clauses: list[Clause]) -> None:
    """A clause corrects what came before if it opens with "I meant", or follows a lone "no" or "sorry"."""
    pending: list[str] = []
    for clause in clauses:
        cues = pending + [term.get(Tag.CORRECTION) for term in clause.tagged(Tag.CORRECTION)]
        if clause.at(0).words == "no" and clause.at(1).has(Tag.STOP, Tag.NUMBER, Tag.PLAIN, Tag.IT, *TIMES):
            cues.append("no")
        clause.corrects = next((cue for cue in ("time", "surely", "no", "maybe") if cue in cues), "")
        only_cues = all(term.has(Tag.CORRECTION, Tag.PLAIN) or term.words == "no" for term in clause)
        pending = [clause.corrects] if only_cues else []
