"""Whether a yes is the whole answer. Words after it that aren't understood may be a condition, so they void it."""

from symptoms.language.reader import read
from symptoms.language.reports import Context, Kind
from symptoms.language.requests.patterns import pattern
from symptoms.language.requests.phrases import Phrase, phrases_of
from symptoms.language.requests.shapes import QuestionRequest
from symptoms.language.terms import FINDINGS, Tag

MOST_PHRASES = 16  # after a yes


def opens_with_yes(text: str) -> bool:
    return bool(pattern("<consent>").match(text.strip()))


def after_a_yes(text: str) -> str | None:
    """None unless the turn opens with a yes that stands by itself, and nothing after it takes that back."""
    yes = pattern("<consent>").match(text.strip())
    if not yes:
        return None
    rest = text.strip()[yes.end() :]
    stands_alone = not rest or yes[0].rstrip()[-1] in ",.!" or pattern(r"(?:and|<courtesy>)\b").match(rest)
    return rest if stands_alone and not pattern("<second_thoughts>").search(rest) else None


def comes_first(question: QuestionRequest) -> bool:
    """As in "Sure, I need to ask my doctor about it first"."""
    return bool(pattern(r"\b(?:first|before)\b").search(question.text))


def is_separate(text: str, context: Context) -> bool:
    """True if every phrase is a courtesy, an entry of its own, or the rating of one."""
    phrases = phrases_of(text, context.own_terms)
    if len(phrases) > MOST_PHRASES:
        return False
    said = [phrase for phrase in phrases if not pattern(r"(?:<courtesy>\W*)+").fullmatch(_words(phrase, text))]
    return all(
        _is_an_entry(phrase, text, context) or (index > 0 and pattern("<bare_rating>").fullmatch(phrase.text))
        for index, phrase in enumerate(said)
    )


def _words(phrase: Phrase, text: str) -> str:
    return text[phrase.terms[0].start : phrase.end]


def _is_an_entry(phrase: Phrase, text: str, context: Context) -> bool:
    """A plain statement of something that happened. A habit may be at odds with what was read back."""
    states = pattern("<statement>").match(phrase.text) or phrase.terms[0].has(*FINDINGS)
    depends = pattern("<condition>").search(phrase.text) or any(term.has(Tag.UNREAL) for term in phrase.terms)
    if not states or depends:
        return False
    reports = read(_words(phrase, text), Context(now=context.now, own_terms=context.own_terms)).reports
    return bool(reports) and not any(report.kind is Kind.NOTE or report.habitual for report in reports)
