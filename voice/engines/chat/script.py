"""What a model is given: the facts that Juno has settled, and the talk around them."""

import json
from dataclasses import dataclass, replace
from datetime import datetime
from importlib.resources import files

from openai.types.chat import ChatCompletionMessageParam

from symptoms.language.reports import Intent
from voice.engines.dialogue import describe
from voice.engines.interface import Briefing, Reply
from voice.engines.speech.pronunciation import sentences
from voice.thread.outcomes import Action, Change
from voice.thread.voices.catalogue import Warmth

PROMPT = files(__package__).joinpath("prompt.txt").read_text(encoding="utf-8")
STYLES = {  # after the prompt, which is warm as it stands
    Warmth.PLAIN: "\nIn this call, be courteous and matter-of-fact, and add no expression of sympathy.\n",
    Warmth.TENDER: "\nIn this call, be gentle and unhurried, without pity and without talking down.\n",
}
MOST_ENTRIES = 12
TURN_CHARACTERS = 600

# Here the exact words matter: they repeat a reply, quote a command, or get out of the patient's way.
_FIXED_WORDS = (Intent.REPEAT, Intent.HELP, Intent.WAIT, Intent.STOP, Intent.WHO_SEES, Intent.OTHER_LANGUAGE)


@dataclass(frozen=True)
class Said:
    speaker: str
    text: str


def suits_a_model(briefing: Briefing, planned: Reply) -> bool:
    """While a turn is undecided, a model would see words that it could mistake for entries."""
    if briefing.greeting or briefing.missed or briefing.undecided or not briefing.outcomes:
        return False
    if briefing.adjustment:
        return False  # the guard would take "I'll go slower" for advice, or lose it
    if any(outcome.errands for outcome in briefing.outcomes):
        return False  # what is read back from the patient's lists must be word for word
    if any(outcome.memory.act for outcome in briefing.outcomes):
        return False  # and so must what is read back from memory
    changes = [change for outcome in briefing.outcomes for change in outcome.changes]
    if not all(change.entry.present and change.leaves_entry for change in changes):
        return False  # the guard can't tell when a "no" has been dropped
    names = [change.entry.name for change in changes]
    if any(len(sentences(name)) > 1 for name in names):
        return False  # "St. John's wort" hides where the question begins
    return briefing.outcomes[-1].intent not in _FIXED_WORDS and bool(_parted(planned.text)[0])


@dataclass(frozen=True, kw_only=True)
class Script:
    convey: str
    question: str = ""  # asked in the phrasebook's words, since a bare "yes" is read against them
    changes: tuple[Change, ...] = ()
    history: tuple[str, ...] = ()
    remembered: tuple[str, ...] = ()
    patient_said: str
    earlier: tuple[Said, ...] = ()
    now: datetime
    style: Warmth = Warmth.WARM

    @classmethod
    def of(
        cls, briefing: Briefing, planned: Reply, *, turns: tuple[Said, ...], now: datetime, style: Warmth = Warmth.WARM
    ) -> "Script":
        """`turns` ends with the one to answer."""
        convey, question = _parted(planned.text)
        changes = [change for outcome in briefing.outcomes for change in outcome.changes]
        history = [describe.describe(entry, now) for outcome in briefing.outcomes for entry in outcome.history]
        return cls(
            convey=convey,
            question=question,
            changes=tuple(change for change in changes if change.action != Action.WITHDRAWN)[:MOST_ENTRIES],
            history=tuple(history[:MOST_ENTRIES]),
            remembered=tuple(each.text for each in briefing.outcomes[-1].memory.recalled),
            patient_said=turns[-1].text,
            earlier=turns[:-1],
            now=now,
            style=style,
        )

    @property
    def facts(self) -> str:
        """All that a reply may draw on. What the patient said isn't among it, as it may not be what was saved."""
        return "\n".join([self.convey, *(self._entry(change) for change in self.changes), *self.history])

    def messages(self) -> list[ChatCompletionMessageParam]:
        """One message holds all the data: many servers' chat templates refuse roles that don't alternate."""
        data = {
            "earlier_turns": [{"speaker": turn.speaker, "text": turn.text[:TURN_CHARACTERS]} for turn in self.earlier],
            "history": self.history,
            "remembered": self.remembered,
            "patient_said": self.patient_said[:TURN_CHARACTERS],
            "journal_changes": [{"action": change.action, "entry": self._entry(change)} for change in self.changes],
            "convey": self.convey,
            "followed_by": self.question,
        }
        return [
            {"role": "system", "content": PROMPT + STYLES.get(self.style, "")},
            {"role": "user", "content": json.dumps(data, ensure_ascii=False)},
        ]

    def characters(self) -> int:
        return sum(len(str(message["content"])) for message in self.messages())

    def alone(self) -> "Script":
        return replace(self, earlier=(), history=(), remembered=())

    def _entry(self, change: Change) -> str:
        return describe.describe(change.entry, self.now)


def _parted(text: str) -> tuple[str, str]:
    """What a reply tells, and the question that it ends with."""
    parts = sentences(text)
    return (" ".join(parts[:-1]), parts[-1]) if text.endswith("?") else (text, "")
