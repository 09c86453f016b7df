"""A turn as short phrases in plain words, with numbers in digits and each medicine as one sign."""

from dataclasses import dataclass, field
from itertools import islice

from symptoms.language.numerals import join_numbers
from symptoms.language.reports import OwnTerm
from symptoms.language.requests.patterns import pattern
from symptoms.language.spelling import is_word, similar_medicine
from symptoms.language.tagging import tag_terms
from symptoms.language.terms import UNNAMED_MEDICINE, Tag, Term
from symptoms.language.tokens import tokenize

MEDICINE = "℞"
MOST_GUESSES = 6  # at unknown names in one turn, because each costs a few milliseconds
LONGEST = 40  # terms. A longer run of words is no request, and is not searched
_JOINTS = (",", "and", "but", "because", "so", "though", "although", "which", "then", "cause", "cos")


@dataclass
class Phrase:
    joint: str  # what joins it to the one before; empty at the start of a sentence
    begins: int  # in the turn, with its joint
    terms: list[Term] = field(default_factory=list)
    question: bool = False

    @property
    def text(self) -> str:
        return " ".join(map(_plain, self.terms)) if len(self.terms) <= LONGEST else "…"

    @property
    def names(self) -> list[str]:
        return [term.get(Tag.MEDICATION) for term in self.terms if _is_medicine(term)]

    @property
    def end(self) -> int:
        return self.terms[-1].end


def phrases_of(text: str, own_terms: tuple[OwnTerm, ...] = ()) -> list[Phrase]:
    terms = tag_terms(join_numbers(tokenize(pattern(r"\b(dr)\.").sub(r"\1 ", text))), own_terms)
    _guess_medicines(terms, text)
    phrases, sentence_start = [Phrase("", 0)], 0
    for index, term in enumerate(terms):
        last = phrases[-1]
        if term.has(Tag.STOP):
            for phrase in phrases[sentence_start:]:
                phrase.question = term.words == "?"
            sentence_start = len(phrases)
            phrases.append(Phrase("", term.end))
        elif _is_joint(terms, index):
            phrases += [Phrase(term.words, term.start)] if last.terms else []
        elif last.terms and pattern("(?:except|apart|other than|without|minus)\\b").match(term.words):
            phrases.append(Phrase(",", term.start, [term]))
        else:
            last.terms.append(term)
    return [phrase for phrase in phrases if phrase.terms]


def words_of(text: str) -> set[str]:
    """The same for "five milligrams of Florinef" as for "5 mg of fludrocortisone"."""
    return {word for phrase in phrases_of(text) for word in (*phrase.text.split(), *phrase.names)} - {MEDICINE}


def without(text: str, spans: list[tuple[int, int]]) -> str:
    """What is left of a turn, as sentences."""
    if not spans:
        return text
    edges = [0, *(edge for span in sorted(spans) for edge in span), len(text)]
    pieces = (text[start:end].lstrip(" \n,.;:!?").rstrip(" \n,;:") for start, end in zip(edges[::2], edges[1::2]))  # noqa: B905
    kept = [pattern("^(?:and|but|because|so|as|since) ").sub("", piece) for piece in pieces]
    kept = [piece for piece in kept if not pattern("<lead>").fullmatch(f"{piece.strip('.!')} ".lstrip())]
    return " ".join(piece if piece[-1] in ".!?" else f"{piece}." for piece in kept)


def _is_joint(terms: list[Term], index: int) -> bool:
    around = " ".join(term.words for term in terms[max(0, index - 1) : index + 2])
    if terms[index].words in ("as", "since"):
        return (index + 1 < len(terms) and terms[index + 1].words.split()[0] in ("it", "my")) or around.endswith(" i")
    return terms[index].words in _JOINTS and not pattern("<part> and <part>|as and when").search(around)


def _is_medicine(term: Term) -> bool:
    return term.get(Tag.MEDICATION) not in ("", UNNAMED_MEDICINE)


def _plain(term: Term) -> str:
    if _is_medicine(term):
        return MEDICINE
    if term.number is not None:
        return "half" if term.words in ("half", "a half") else f"{term.number:.10g}"
    measure = term.get(Tag.UNIT)
    return measure if measure != "doses" and pattern("<unit>").fullmatch(measure) else term.words


def _guess_medicines(terms: list[Term], text: str) -> None:
    """Whatever is made of an odd word here is read back before it counts."""
    odd = (
        term
        for index, term in enumerate(terms)
        if not term.tags
        and len(term.words) > 4
        and not is_word(term.words)
        and not pattern("<role>|<part>|<altered>|discontinued|restarted").fullmatch(term.words)
        and terms[index - 1].words not in ("dr", "doctor")
    )
    for term in islice(odd, MOST_GUESSES):
        name, sure = similar_medicine(term.words)
        term.tags = {Tag.MEDICATION: name if sure else text[term.start : term.end].lower()}
