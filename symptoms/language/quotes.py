"""The patient's words for each entry: its sentence, or its own part of a sentence that tells of several things."""

from collections.abc import Iterator

from symptoms.language.reports import Kind
from symptoms.language.terms import Clause, Tag

LONGEST = 400  # characters; more than this is unpunctuated speech, and only the clause is quoted


def quotes_of(clauses: list[Clause], text: str) -> Iterator[tuple[Clause, str]]:
    for part in _parts([clause for clause in clauses if clause.terms]):
        whole = _said(part, text)
        for clause in part:
            yield clause, whole if len(whole) <= LONGEST else _said([clause], text)


def _said(clauses: list[Clause], text: str) -> str:
    end = clauses[-1].terms[-1].end
    return text[clauses[0].terms[0].start : end + text.startswith((".", "!", "?"), end)]


def _parts(clauses: list[Clause]) -> list[list[Clause]]:
    parts: list[list[Clause]] = []
    told: set[Kind] = set()
    for clause in clauses:
        kinds = {draft.kind for draft in clause.drafts if not draft.aside} - {Kind.NOTE}
        if not parts or clause.sentence != parts[-1][-1].sentence or (told and kinds and _stands_apart(clause, told)):
            parts.append([])
            told = set()
        parts[-1].append(clause)
        told |= kinds
    return parts


def _stands_apart(clause: Clause, told: set[Kind]) -> bool:
    """False of an item that leans on the head of its list, as "chills" does in "no fever or chills"."""
    same_kind = all(draft.kind in told for draft in clause.drafts)
    return not (clause.bare and same_kind and not clause.has(Tag.NUMBER, Tag.NOT))
