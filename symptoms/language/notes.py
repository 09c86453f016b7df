"""Words that are kept as they were said: dictation, and health talk that gave no other report."""

from datetime import datetime

from symptoms.language.reports import Kind, Report
from symptoms.language.terms import EDGE, Clause, Draft, Stance, Tag, Term


def note(words: str, now: datetime) -> Report:
    return Report(kind=Kind.NOTE, name="note", at=now, quote=words.strip())


def split_dictation(terms: list[Term], text: str, now: datetime) -> tuple[list[Term], list[Draft]]:
    """All that follows "make a note" is the note. The sentences before it are left to be read."""
    for index, (before, term) in enumerate(zip([EDGE, *terms], terms, strict=False)):
        opens = before.has(Tag.STOP, Tag.LINK, Tag.INTENT) or before.words in ("please", "just", "juno")
        if term.has(Tag.NOTE) and (opens or not term.has(Tag.AMBIGUOUS)):
            words = text[term.end :].lstrip(" ,.:;-")
            lead = max((i for i in range(index) if terms[i].has(Tag.STOP, Tag.LINK)), default=0)
            return (terms[:lead], [Draft(note(words, now))]) if words.strip(" ?!.") else (terms, [])
    return terms, []


def with_one_note(
    drafts: list[Draft], clauses: list[Clause], text: str, now: datetime, *, understood: bool, check_in: bool
) -> list[Draft]:
    read = [draft for draft in drafts if draft.kind is not Kind.NOTE or draft.earlier]
    quoted = {draft.report.quote for draft in read}
    unread = [draft for draft in drafts if draft.kind is Kind.NOTE and draft.report.quote not in quoted]
    if read or understood:
        return read + (unread if len(unread) < 2 else [Draft(note(text, now))])
    return [Draft(note(text, now))] if unread or check_in or any(map(_is_health_talk, clauses)) else []


def _is_health_talk(clause: Clause) -> bool:
    terms = [
        term for term in clause.tagged(Tag.HEALTH, Tag.MEDICATION, Tag.VITAL, Tag.SLEEP) if not term.has(Tag.AMBIGUOUS)
    ]
    return any(term.stance is Stance.AFFIRMED for term in terms)
