"""A model's quotation, read in its place in the turn, so that it can't cut a number or a "not" in two."""

import re
from dataclasses import dataclass

from symptoms.language.clauses import split_clauses
from symptoms.language.notes import split_dictation
from symptoms.language.numerals import join_numbers
from symptoms.language.reports import Context
from symptoms.language.stance import mark_stances
from symptoms.language.tagging import tag_terms
from symptoms.language.terms import FINDINGS, Clause, Stance, Tag, Term
from symptoms.language.tokens import tokenize

Span = tuple[int, int]


@dataclass(frozen=True)
class Passage:
    quote: str  # as the patient has it, whatever the model did to its case and spacing
    clauses: list[Clause]
    terms: list[Term]
    said: str  # the words in it that name a thing, if any
    naming: list[Term]

    @property
    def anchor(self) -> Term:
        """The term that stands for the thing."""
        return next((term for term in self.naming if term.has(*FINDINGS)), (self.naming or self.terms)[0])

    @property
    def is_aside(self) -> bool:
        """A simile reads like talk of someone else, so "like someone is stabbing my side" is let through."""
        own_body = any(one.has(Tag.MINE) for one in self.naming) and any(one.has(Tag.SITE) for one in self.naming)
        simile = any("like" in term.words.split() for term in self.terms if term.start < self.anchor.start)
        return self.anchor.stance is Stance.ASIDE and not (own_body and simile)

    def has(self, *tags: Tag) -> bool:
        return any(term.has(*tags) for term in self.terms)


def clauses_of(text: str, context: Context) -> tuple[list[Clause], bool]:
    """They end where a dictated note begins. The flag says that there is one."""
    terms = tag_terms(join_numbers(tokenize(text)), context.own_terms)
    terms, dictated = split_dictation(terms, text, context.now)
    clauses = split_clauses(terms)
    mark_stances(clauses)
    return clauses, bool(dictated)


def find_passage(text: str, context: Context, *, quote: str, said: str) -> Passage | None:
    """None unless the quote is in the text, and the naming words are in the quote."""
    quoted = _find(quote, text, (0, len(text)))
    named = quoted and (_find(said, text, quoted) if said.strip() else (0, 0))
    if not quoted or not named:
        return None
    clauses = [clause for clause in clauses_of(text, context)[0] if _touching(clause.terms, quoted)]
    terms = _touching([term for clause in clauses for term in clause], quoted)
    naming = _touching(terms, named)
    if not terms or (said.strip() and not naming):
        return None
    whole_quote = text[min(quoted[0], terms[0].start) : max(quoted[1], terms[-1].end)]
    whole_name = text[naming[0].start : naming[-1].end] if naming else ""
    return Passage(whole_quote, clauses, terms, " ".join(whole_name.lower().split()), naming)


def _find(words: str, text: str, within: Span) -> Span | None:
    if not words.strip() or len(words) > len(text):
        return None
    pattern = r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in words.split())
    match = re.compile(rf"(?<!\w){pattern}(?!\w)", re.IGNORECASE).search(text, within[0])
    return match.span() if match and match.end() <= within[1] else None


def _touching(terms: list[Term], span: Span) -> list[Term]:
    return [term for term in terms if term.start < span[1] and term.end > span[0]]
