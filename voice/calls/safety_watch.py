"""The safety rules, with the little memory that they need within a call."""

from collections import deque
from dataclasses import dataclass

from voice.decisions import safety
from voice.decisions.safety import Assessment, Level

RECENT_SECONDS = 120
RECENT_TURNS = 4


@dataclass(frozen=True)
class Intervention:
    """Fixed words that come before any other reply."""

    spoken: str
    written: str
    notice: Assessment | None = None  # what the page should now show


class SafetyWatch:
    def __init__(self, country: str) -> None:
        self.open_question = ""  # the concern that Juno has asked about
        self._country = country
        self._usual: set[str] = set()  # concerns that the patient has called ordinary in this call
        self._recent: deque[tuple[float, str, str]] = deque(maxlen=RECENT_TURNS)

    def assess(self, key: str, text: str, *, juno_said: str, now: float) -> Assessment:
        earlier = " ".join(said for at, other, said in self._recent if other != key and now - at < RECENT_SECONDS)
        question = safety.check_question(self.open_question) if self.open_question else juno_said
        found = safety.assess(text, question=question, earlier=earlier)
        return Assessment() if found.level == Level.CHECK and found.concern in self._usual else found

    def respond(self, key: str, text: str, found: Assessment, now: float) -> Intervention | None:
        self._recent.append((now, key, text))
        answered, self.open_question = self.open_question, ""
        if found.level != Level.NONE:
            return self.raised(found)
        if answered:
            self._usual.add(answered)
            words = safety.after_usual(answered, self._country)
            return Intervention(words, words, Assessment())
        refusal = safety.declined(text)
        return Intervention(refusal, refusal) if refusal else None

    def raised(self, found: Assessment) -> Intervention | None:
        if found.level == Level.EMERGENCY:
            return self._guidance(found.concern)
        if self.open_question or found.concern in self._usual:
            return None
        self.open_question = found.concern
        question = safety.check_question(found.concern)
        return Intervention(question, question, found)

    def no_answer(self) -> Intervention:
        return self._guidance(self.open_question)

    def cannot_wait(self, key: str, text: str, *, juno_said: str, now: float) -> bool:
        """Whether these words, though the turn is unfinished, already call for fixed ones."""
        if self.open_question:
            return False  # half an answer is not yet a clear no
        return self.assess(key, text, juno_said=juno_said, now=now).level == Level.EMERGENCY

    def _guidance(self, concern: str) -> Intervention:
        self.open_question = ""
        guidance = safety.guidance(concern, self._country)
        return Intervention(guidance.spoken, guidance.text, Assessment(Level.EMERGENCY, concern))
