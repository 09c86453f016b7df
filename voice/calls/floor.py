"""The patient's side of a call: gathering the phrases of a spoken turn, and deciding when it is over."""

from collections.abc import Callable
from dataclasses import dataclass, field

from voice.calls import cues
from voice.calls.manner.requests import asked_in
from voice.calls.playback import Playback
from voice.engines.interface import Heard, Sound

# Seconds of silence that end a turn. An unfinished sentence gets the patient's own setting instead.
AFTER_A_SENTENCE = 0.3
AFTER_AN_ALARM = 0.4
WHEN_MORE_IS_LIKELY = 0.7
AFTER_A_MUMBLE = 1.5
USUAL_PATIENCE, LEAST_PATIENCE = 4.0, 3.5

# Seconds for which a reply is held back, however soon it is ready: a breath between clauses, and the time that it takes
# to tell whether a sound is speech.
A_BREATH, AFTER_A_STIR = 0.42, 0.12

# Seconds after a turn in which new speech is more of it.
RESUME_FINISHED = 3.0
RESUME_UNFINISHED = 20.0

# An alarm in a model's fragments waits for them to pause, since the rest of the sentence may take it back.
FRAGMENTS_PAUSE, LONGEST_ALARM_WAIT = 0.45, 1.4

ENOUGH_WORDS = 4
LONG_TURN_WORDS = 25
WARY_TURNS = 5  # that get the longer wait, after the patient has gone on from what sounded like the end
LONGEST_TURN = 8_000  # characters; past this the next pause ends the turn, and what follows is a new one


@dataclass
class Draft:
    """A spoken turn in the making."""

    key: str
    revision: int = 0
    phrases: dict[int | str, Heard] = field(default_factory=dict)
    duplex: bool = False  # a full-duplex model has heard it, and replies by itself
    spoken_over: Playback | None = None  # what Juno was saying when it began
    may_resume: bool = False  # it began soon enough to be more of the previous turn
    has_floor: bool = False  # it holds real words
    alarming: bool = False  # it calls for a safety question, which a variant's patience must not move
    urgent_since: float | None = None  # it calls for fixed words, which don't wait for the end of the sentence
    heard_at: float = 0
    silent_since: float | None = None

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases.values() if phrase.clear and phrase.text)

    @property
    def sound(self) -> Sound | None:
        sounds = [phrase.sound for phrase in self.phrases.values() if phrase.clear and phrase.text and phrase.sound]
        if not (seconds := sum(sound.seconds for sound in sounds)):
            return None
        return Sound(seconds, sum(sound.level * sound.seconds for sound in sounds) / seconds)

    @property
    def missed(self) -> bool:
        """Whether the patient should hear that some of it could not be made out."""
        return any(not phrase.clear for phrase in self.phrases.values()) and (self.has_floor or not self.spoken_over)

    @property
    def finished(self) -> bool:
        return cues.is_pardon(self.text) or cues.is_finished(self.text[-200:])

    @property
    def too_long(self) -> bool:
        return len(self.text) > LONGEST_TURN

    @property
    def stands_alone(self) -> bool:
        return self.too_long or cues.is_pardon(self.text)

    @property
    def is_echo(self) -> bool:
        return self.spoken_over is not None and cues.repeats(
            self.text, self.spoken_over.reply.text, loosely=self.duplex
        )

    def means_something(self, *, answers_a_question: bool) -> bool:
        if not self.spoken_over:
            return bool(self.text)
        if self.duplex and self.silent_since is None and len(self.text.split()) < ENOUGH_WORDS:
            return False  # a fragment can be half a word, or the start of an echo
        if self.is_echo and (self.duplex or not answers_a_question):
            return False
        return not (cues.is_only_filler(self.text) if answers_a_question else cues.is_backchannel(self.text))


class Floor:
    def __init__(self, *, new_key: Callable[[], str], patience: float, stretch: float = 1) -> None:
        """`stretch` multiplies the waits, unless the patient has chosen their own."""
        self.draft: Draft | None = None
        self.previous: Draft | None = None  # the last turn, if it was spoken
        self.held = False  # push-to-talk
        self._new_key, self._patience = new_key, patience
        self._stretch = stretch if patience == USUAL_PATIENCE else 1
        self._resumable_until = 0.0
        self._stirred_at = float("-inf")
        self._wary_turns = 0

    @property
    def stretched(self) -> bool:
        return self._stretch != 1

    def stirred(self, now: float) -> None:
        self._stirred_at = now

    def speech_started(self, began: float, *, duplex: bool, spoken_over: Playback | None) -> Draft:
        may_resume = began < self._resumable_until
        self.draft = self.draft or Draft(self._new_key(), spoken_over=spoken_over, may_resume=may_resume)
        self.draft.silent_since, self.draft.duplex = None, duplex
        return self.draft

    def heard(self, phrase: Heard, now: float) -> Draft:
        # With no draft, the last one was ended in mid-speech, and this is more of it.
        self.draft = self.draft or Draft(
            self._new_key(), may_resume=True, duplex=bool(self.previous and self.previous.duplex)
        )
        self.draft.phrases[phrase.phrase], self.draft.heard_at = phrase, now
        return self.draft

    def resumes(self, draft: Draft, *, plausible: bool) -> bool:
        """Makes the draft a revision of the previous turn, if that is what it is."""
        if not (previous := self.previous):
            return False
        same_phrase = previous.phrases.keys() & draft.phrases.keys()  # heard again, with more to it
        goes_on = plausible and draft.may_resume and not previous.stands_alone and not cues.is_command(draft.text)
        if previous.finished and asked_in(draft.text, answers_a_question=True).only:
            goes_on = False
        if same_phrase or goes_on:
            draft.key, draft.revision, draft.phrases = previous.key, previous.revision, previous.phrases | draft.phrases
            if previous.finished and not (draft.duplex or cues.leads_to_more(previous.text)):
                self._wary_turns = WARY_TURNS
        return bool(same_phrase or goes_on)

    def answered(self) -> None:
        """Juno's reply is well under way, so only a sentence that was left hanging can still be resumed."""
        if self._resumable_until and self.previous and self.previous.finished:
            self._resumable_until = 0

    def is_over(self, now: float, *, model_is_replying: bool, guarded: bool = False) -> bool:
        """A turn is `guarded` when safety may hang on it, and then no variant changes the wait."""
        if not (draft := self.draft):
            return False
        if draft.duplex and draft.urgent_since is not None:
            return now >= min(draft.heard_at + FRAGMENTS_PAUSE, draft.urgent_since + LONGEST_ALARM_WAIT)
        if draft.silent_since is None:
            return False
        if (not draft.has_floor and not draft.missed) or draft.too_long or (draft.duplex and model_is_replying):
            return True
        silence = now - draft.silent_since
        if draft.urgent_since is not None:
            return silence >= AFTER_AN_ALARM
        return not self.held and silence >= self._patience_for(draft, 1 if guarded or draft.alarming else self._stretch)

    def may_be_breathing(self, now: float) -> bool:
        """Whether the last turn's speaker may only be drawing breath. An alarm doesn't wait to find out."""
        last = self.previous
        if not last or last.silent_since is None or last.duplex or last.urgent_since is not None:
            return False
        return now < self._resumable_until and now < max(last.silent_since + A_BREATH, self._stirred_at + AFTER_A_STIR)

    def close(self, now: float) -> Draft | None:
        """The finished turn, or None if there was nothing in it but noise and fillers."""
        draft, self.draft = self.draft, None
        if not draft or not draft.has_floor or (cues.is_only_filler(draft.text) and not draft.revision):
            return None
        if draft.duplex and draft.is_echo and not draft.revision:
            return None  # the model's own words came later still
        self._wary_turns = max(0, self._wary_turns - (not draft.revision))
        draft.revision += 1
        self.previous = draft
        self._resumable_until = now + (RESUME_FINISHED if draft.finished else RESUME_UNFINISHED)
        return draft

    def start_afresh(self) -> None:
        """Whatever is said next is a turn of its own."""
        self._resumable_until = 0

    def _patience_for(self, draft: Draft, stretch: float) -> float:
        if not next(reversed(draft.phrases.values())).clear:
            return stretch * AFTER_A_MUMBLE
        if not draft.finished:
            return max(stretch * self._patience, LEAST_PATIENCE)
        telling_a_story = len(draft.text.split()) > LONG_TURN_WORDS
        more_is_likely = telling_a_story or self._wary_turns or cues.leads_to_more(draft.text)
        usual = WHEN_MORE_IS_LIKELY if more_is_likely else AFTER_A_SENTENCE
        # Even doubled, the short wait wouldn't outlast a breath, so it grows by as much as the longer one.
        return max(stretch * usual, usual + (stretch - 1) * WHEN_MORE_IS_LIKELY)
