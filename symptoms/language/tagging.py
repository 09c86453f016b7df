"""Words to terms: the longest listed phrase at each place, the patient's own first."""

from symptoms.language.lexicon import Lexicon, Match
from symptoms.language.reports import Kind, OwnTerm
from symptoms.language.spelling import respell
from symptoms.language.terms import Stance, Tag, Term
from symptoms.language.tokens import Token
from symptoms.language.vocabulary import lexicon, plain_words

MOST_PIECES = 4
SHORTEST_SPLIT = 8  # letters; shorter names are spelled by chance
_MARKS = {".": {Tag.STOP: "."}, "?": {Tag.STOP: "?"}, ",": {Tag.LINK: "comma"}}


def tag_terms(tokens: list[Token], own_terms: tuple[OwnTerm, ...]) -> list[Term]:
    own = _own_lexicon(own_terms)
    said = [token.word for token in tokens]
    words = [word if word in own.branches else respell(word) for word in said]
    terms, index = [], 0
    while index < len(tokens):
        token = tokens[index]
        matches = filter(
            None, (own.longest(said, index), lexicon().longest(words, index), _split_medicine(said, index))
        )
        match = max(matches, key=lambda found: found.length, default=Match(1, _MARKS.get(token.word, {})))
        last = tokens[index + match.length - 1]
        term = Term(" ".join(words[index : index + match.length]), token.start, last.end, dict(match.tags))
        if token.number is not None and match.length == 1:
            term.number, term.clock, term.tags = token.number, token.clock, {Tag.NUMBER: ""}
        if "not" in match.skipped:
            term.stance = Stance.DENIED  # "my heart is not racing"
        terms.append(term)
        index += match.length
    return terms


def _split_medicine(words: list[str], start: int) -> Match | None:
    """A recogniser breaks up names that it doesn't know: "flu drocortisone"."""
    for length in range(2, min(MOST_PIECES, len(words) - start) + 1):
        joined = "".join(words[start : start + length])
        node = lexicon().branches.get(joined)
        if node and Tag.MEDICATION in node.tags and len(joined) >= SHORTEST_SPLIT:
            return Match(length, node.tags)
    return None


def _own_lexicon(own_terms: tuple[OwnTerm, ...]) -> Lexicon:
    own = Lexicon()
    for term in own_terms:
        if term.kind is not Kind.NOTE:
            own.add(plain_words(term.words), Tag(term.kind), term.name)
    for term in own_terms:
        if term.kind is not Kind.NOTE:
            own.add(plain_words(term.name), Tag(term.kind), term.name)
    return own
