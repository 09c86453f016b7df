"""The second net: passages that mean what an alarming example means, in words that no phrase foresaw."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import Any

from .files import load
from .levels import Assessment, Level
from .likeness import THEMES, Scores, margin, scored, themes_in
from .passages import passages
from .phrases import Phrases
from .rules import RULES, Needs, needs_of
from .scope import SCOPES, Excuse, is_excused
from .signs import SIGNS, Sign
from .words import Span, Words

_DATA = load("meaning.yaml")
_ASK_FROM, _GUIDE_FROM, _GUIDE_WITHOUT_EVIDENCE_FROM = 0.18, 0.24, 0.4  # margins
_GUIDE_ODDS = 1.5  # of the votes for guidance over those for the question
_REACH = 80  # characters either side of a passage


@dataclass(frozen=True)
class Concern:
    name: str
    ask: str
    about: Phrases
    excuses: tuple[Excuse, ...]
    signs: tuple[Sign, ...]
    evidence: tuple[Needs, ...]
    ordinary: Phrases | None

    @classmethod
    def from_data(cls, name: str, data: dict[str, Any]) -> "Concern":
        about = Phrases(THEMES[theme] for theme in data["about"].split())
        signs = {sign for rule in RULES if rule.outcome.concern == name for sign in rule.needs[0]}
        return cls(
            name=name,
            ask=data.get("ask", name),
            about=about,
            excuses=SCOPES[data["scope"]],
            signs=tuple(SIGNS[sign] for sign in signs),
            evidence=tuple(map(needs_of, data["evidence"])),
            ordinary=Phrases(data["ordinary"]) if "ordinary" in data else None,
        )

    def votes(self, scores: Scores) -> tuple[float, float]:
        """For guidance, and for the question."""
        return scores.get(f"{Level.EMERGENCY} {self.name}", 0), scores.get(f"{Level.CHECK} {self.name}", 0)

    def is_out_of_scope(self, words: Words, span: Span) -> bool:
        mentions = [mention.span() for mention in self.about.pattern.finditer(words.plain, span[0], span[1] + 1)]
        last_word = words.plain.rindex(" ", *span), span[1]
        return any(is_excused(words, mention, self.excuses) for mention in mentions or [last_word])

    def is_dismissed(self, words: Words, span: Span) -> bool:
        """Whether the phrases know these words, and have found them all to be idiom or out of scope."""
        verdicts = [affirmed for sign in self.signs for _, affirmed in sign.mentions(words, span)]
        return bool(verdicts) and not any(verdicts)

    def margins(self, words: Words, span: Span) -> tuple[float, float]:
        """The leads that the question and guidance need: the less the words bear the likeness out, the greater."""
        passage = words.plain[span[0] : span[1] + 1]
        remainder = self._without_ordinary(words, span)
        themes = themes_in(remainder)
        if any(all(group & themes for group in needs) for needs in self.evidence):
            return _ASK_FROM, _GUIDE_FROM
        return (_ASK_FROM, _GUIDE_WITHOUT_EVIDENCE_FROM) if remainder == passage else (inf, inf)

    def _without_ordinary(self, words: Words, span: Span) -> str:
        # Sought beyond the passage, as the reason for "I won't be here" comes in the next clause.
        nearby = max(0, span[0] - _REACH), span[1] + _REACH
        found = self.ordinary.matches(words.plain, *nearby) if self.ordinary else ()
        innocent = {at for phrase in found for at in range(*phrase.span())}
        return "".join(" " if at in innocent else words.plain[at] for at in range(span[0], span[1] + 1))


CONCERNS = [Concern.from_data(name, data) for name, data in _DATA.items()]
_ANY_CONCERN = Phrases(
    THEMES[theme] for theme in THEMES if any(theme in data["about"].split() for data in _DATA.values())
)


def resemblances(words: Words) -> Iterator[Assessment]:
    """What each passage calls for by its likeness to the examples."""
    # Of a long text only some are scored, so those that touch most on a concern go first.
    spans = sorted(
        passages(words), key=lambda span: -len(_ANY_CONCERN.pattern.findall(words.plain, span[0], span[1] + 1))
    )
    for span, scores in scored(words, spans):
        concern = max(CONCERNS, key=lambda concern: sum(concern.votes(scores)))
        urgent, doubtful = concern.votes(scores)
        lead = margin(urgent + doubtful, scores)
        if lead < _ASK_FROM:
            continue  # as nearly every passage does, and no concern asks from less
        ask_from, guide_from = concern.margins(words, span)
        if lead < ask_from or concern.is_out_of_scope(words, span) or concern.is_dismissed(words, span):
            continue
        clear = lead >= guide_from and urgent > _GUIDE_ODDS * doubtful
        yield Assessment(Level.EMERGENCY, concern.name) if clear else Assessment(Level.CHECK, concern.ask)
