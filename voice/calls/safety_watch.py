"""The safety rules, with the little memory that they need within a call."""

import re
from collections import deque
from dataclasses import dataclass
from functools import lru_cache

from symptoms.language.reports import Intent, Kind
from voice.assistant.declining import refusal_for
from voice.calls import cues
from voice.calls.manner.requests import asked_in
from voice.decisions import safety
from voice.decisions.overlaps import memory_may_answer
from voice.decisions.safety import Assessment, Level
from voice.engines.interface import Briefing

RECENT_SECONDS = 120
RECENT_TURNS = 4
_AGAIN = re.compile(r"\b(again|another|second time|twice|just now|come back|came back|is back)\b", re.IGNORECASE)
MOST_ASKS = 3  # of one question, before anything but a no counts as yes
ANSWER_SPOKEN, ANSWER_TYPED = 15.0, 60.0  # seconds of quiet before no answer does too


@dataclass(frozen=True)
class Intervention:
    """Fixed words that come before any other reply."""

    spoken: str
    written: str
    notice: Assessment | None = None  # what the page should now show

    def after(self, words: str) -> "Intervention":
        return Intervention(f"{words} {self.spoken}".strip(), f"{words} {self.written}".strip(), self.notice)


class SafetyWatch:
    def __init__(self, country: str) -> None:
        self.open_question = ""  # the concern that Juno has asked about
        self._country = country
        self._asks = 0
        self.emergency = ""  # the concern of guidance that the patient hasn't moved on from
        self._usual: set[str] = set()  # concerns that the patient has called ordinary in this call
        self._recent: deque[tuple[float, str, str]] = deque(maxlen=RECENT_TURNS)
        self._earlier = safety.Earlier()
        self._assessed = lru_cache(maxsize=1)(safety.assess)  # a turn mostly ends as it was last heard
        self._last: Intervention | None = None  # if it was the answer to the last turn
        self._first_raised_by: dict[str, str] = {}  # for each emergency, a turn's key

    def resume(self, shown: Assessment) -> None:
        self.open_question = shown.concern if shown.level == Level.CHECK else ""
        self.emergency = shown.concern if shown.level == Level.EMERGENCY else ""

    def assess(self, key: str, text: str, *, juno_said: str, now: float) -> Assessment:
        if self._wants_it_again(text):
            return Assessment()
        earlier = " ".join(said for at, other, said in self._recent if other != key and now - at < RECENT_SECONDS)
        question = safety.check_question(self.open_question) if self.open_question else juno_said
        if earlier != self._earlier.text:
            self._earlier = safety.Earlier(earlier)
        found = self._assessed(text, question=question, earlier=self._earlier)
        if found.level != Level.CHECK or found.concern not in self._usual:
            return found
        if not _AGAIN.search(text):
            return Assessment()
        # Juno has told them to call if they faint again.
        return Assessment(Level.EMERGENCY, found.concern) if found.concern in ("faint", "seizure") else found

    def cannot_wait(self, key: str, text: str, *, juno_said: str, now: float) -> bool:
        """Whether these words, though the turn is unfinished, already call for guidance."""
        if self.open_question:
            return False  # half an answer is not yet a clear no
        return self.assess(key, text, juno_said=juno_said, now=now).level == Level.EMERGENCY

    def taken_back(self, key: str, found: Assessment) -> str:
        """The emergency that the rest of a turn takes back, as in "I took an overdose … when I was a teenager".

        An answer to a safety question is never taken back, and nor is a wish to die.
        """
        if found.level == Level.EMERGENCY and found.concern != "self_harm" and not self.open_question:
            self._first_raised_by.setdefault(found.concern, key)
        elif found.level == Level.NONE and self._first_raised_by.get(concern := self.emergency) == key:
            del self._first_raised_by[concern]
            self.emergency = ""
            return concern
        return ""

    def respond(self, key: str, text: str, found: Assessment, now: float) -> Intervention | None:
        if self._wants_it_again(text):
            return self.ask_again() or self._last
        self._recent.append((now, key, text))
        answered, self.open_question, self._last = self.open_question, "", None
        if found.level != Level.NONE:
            self._usual.discard(found.concern)
            return self.raised(found)
        if answered:
            self._usual |= {answered} - {"self_harm"}
            advice = safety.after_usual(answered, self._country)
            self._last = Intervention(advice.spoken, advice.text, Assessment())
        elif (refusal := refusal_for(text)) and not memory_may_answer(text):
            self._last = Intervention(refusal, refusal)
        return self._last

    def raised(self, found: Assessment) -> Intervention | None:
        if found.level == Level.EMERGENCY:
            return self._guidance(found.concern)
        if self.open_question or found.concern in self._usual:
            return None
        self.open_question, self._asks = found.concern, 0
        return self.ask_again()

    def ask_again(self) -> Intervention | None:
        if not self.open_question or self._asks >= MOST_ASKS:
            return None
        self._asks += 1
        question = safety.check_question(self.open_question)
        return Intervention(question, question, Assessment(Level.CHECK, self.open_question))

    def no_answer(self) -> Intervention:
        return self._guidance(self.open_question)

    def instead_of(self, briefing: Briefing) -> Intervention | None:
        """After guidance, "I'm scared" is not answered with "I didn't hear anything to log"."""
        if not self.emergency:
            return None
        changes = [change for outcome in briefing.outcomes for change in outcome.changes]
        if any(change.entry.kind not in (Kind.NOTE, Kind.MOOD) for change in changes):
            self.emergency = ""
        if not self.emergency or any(outcome.intent in (Intent.GOODBYE, Intent.STOP) for outcome in briefing.outcomes):
            return None
        reminder = safety.reminder(self.emergency, self._country)
        return Intervention(reminder.spoken, reminder.text)

    def _wants_it_again(self, text: str) -> bool:
        there_is_something = self._asks < MOST_ASKS if self.open_question else self._last is not None
        return there_is_something and (cues.is_pardon(text) or self._could_not_follow(text))

    def _could_not_follow(self, text: str) -> bool:
        asked = asked_in(text, answers_a_question=True)  # a bare "faster" may be about their heart
        return asked.only and (bool(self.open_question) or asked.may_have_missed_it)

    def _guidance(self, concern: str) -> Intervention:
        guidance = safety.guidance(concern, self._country)
        self.open_question, self.emergency = "", concern
        self._last = Intervention(guidance.spoken, guidance.text, Assessment(Level.EMERGENCY, concern))
        return self._last
