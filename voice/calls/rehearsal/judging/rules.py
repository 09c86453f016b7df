"""The phrase rules of data/rules.yaml, and the plain words that they are sought in."""

import re
from dataclasses import dataclass

from voice.calls.rehearsal.judging.files import load
from voice.decisions.safety.phrases import Phrases
from voice.decisions.safety.words import read

_DATA = load("rules.yaml")
_NAME = re.compile(rf"\b(?:{_DATA['name']})\b", re.IGNORECASE | re.VERBOSE)


@dataclass(frozen=True)
class Rule:
    phrases: Phrases
    innocent: Phrases | None

    @classmethod
    def from_data(cls, data: dict[str, list[str]]) -> "Rule":
        return cls(_phrases(data["any"]), _phrases(data["except"]) if "except" in data else None)

    def holds(self, line: str) -> bool:
        excused = {at for match in self._excuses(line) for at in range(*match.span())}
        return any(excused.isdisjoint(range(*match.span())) for match in self.phrases.matches(line))

    def excuses(self, line: str) -> bool:
        return bool(self._excuses(line))

    def _excuses(self, line: str) -> list[re.Match[str]]:
        return list(self.innocent.matches(line)) if self.innocent else []


def _phrases(written: list[str]) -> Phrases:
    return Phrases(re.sub(r"\{([a-z_]+)\}", lambda name: _DATA["lists"][name[1]], phrase) for phrase in written)


RULES = {name: Rule.from_data(data) for name, data in _DATA["rules"].items()}


def plain(text: str) -> str:
    """Lower-case words with no punctuation, which a recogniser puts in and leaves out at will."""
    return read(_NAME.sub("Juno", " ".join(text.split()))).plain.strip()


def rules_met(words: str, *, final: bool = True) -> set[str]:
    line = _marked(words, final=final)
    return {name for name, rule in RULES.items() if rule.holds(line)}


def rules_excused(words: str, *, final: bool = True) -> set[str]:
    """Those whose exceptions occur. These are the very words that a likeness is fooled by."""
    line = _marked(words, final=final)
    return {name for name, rule in RULES.items() if rule.excuses(line)}


def _marked(words: str, *, final: bool) -> str:
    return f" START {words} {'END' if final else 'MORE'} "
