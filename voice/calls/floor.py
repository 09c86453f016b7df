"""The patient's side of a spoken turn: gathering its phrases, and deciding when it is over."""

from dataclasses import dataclass, field

from voice.calls import cues
from voice.engines.interface import Heard

# Seconds of silence that end a turn. An unfinished sentence gets the patient's own setting instead.
AFTER_A_SENTENCE = 0.5
AFTER_A_LONG_TURN = 0.9  # someone telling a story breathes between sentences
AFTER_A_MUMBLE = 1.5
LEAST_PATIENCE = 3.5

LONG_TURN_WORDS = 25
LONGEST_TURN = 8_000  # characters; past this the next pause ends the turn, and what follows is a new one


@dataclass
class Draft:
    """A spoken turn in the making."""

    key: str
    revision: int = 0
    phrases: dict[int, Heard] = field(default_factory=dict)
    spoken_over: str = ""  # what Juno was saying when it began
    may_resume: bool = False  # it began soon enough to be more of the previous turn
    has_floor: bool = False  # it holds real words, so Juno has given way
    alarming: bool = False  # an emergency doesn't wait for the end of the sentence
    silent_since: float | None = None

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases.values() if phrase.clear and phrase.text)

    @property
    def unclear(self) -> list[Heard]:
        return [phrase for phrase in self.phrases.values() if not phrase.clear]

    @property
    def finished(self) -> bool:
        return cues.is_finished(self.text[-200:])

    @property
    def too_long(self) -> bool:
        return len(self.text) > LONGEST_TURN

    def means_something(self, *, answers_a_question: bool) -> bool:
        if not self.spoken_over:
            return bool(self.text)
        if cues.repeats(self.text, self.spoken_over) and not answers_a_question:
            return False
        return not (cues.is_only_filler(self.text) if answers_a_question else cues.is_backchannel(self.text))

    def resume(self, previous: "Draft") -> None:
        self.key, self.revision = previous.key, previous.revision
        self.phrases = previous.phrases | self.phrases

    def patience(self, setting: float) -> float:
        if self.too_long:
            return 0
        if self.unclear and not next(reversed(self.phrases.values())).clear:
            return AFTER_A_MUMBLE
        if not self.finished:
            return max(setting, LEAST_PATIENCE)
        return AFTER_A_LONG_TURN if len(self.text.split()) > LONG_TURN_WORDS else AFTER_A_SENTENCE
