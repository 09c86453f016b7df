"""What a test can make happen in a session. Times are on the session's clock, in ms from now."""

import asyncio
import itertools
import time
from functools import partial, wraps

import numpy as np

from tests.loopback.live_session import BYTES_PER_MS, DROP, Session

FRAGMENT_MS, FRAGMENT_CHARACTERS, LATE_MS = 200, 7, 700
_levels = itertools.count()


def fragments_of(words):
    """Cut with no regard for words, unless the test has cut them itself."""
    if not isinstance(words, str):
        return list(words)
    text = f" {words}"
    return [text[start : start + FRAGMENT_CHARACTERS] for start in range(0, len(text), FRAGMENT_CHARACTERS)]


class Utterance:
    """The model's words, and a 400 Hz tone at a level of its own by which to know them at the speaker."""

    def __init__(self, words, seconds=None):
        self.fragments = fragments_of(words)
        self.ms = int(seconds * 1000) if seconds else len(self.fragments) * FRAGMENT_MS
        level = 6000 + next(_levels) % 6000
        self._cycle = (level * np.sin(np.arange(60) * 2 * np.pi / 60)).astype("<i2").tobytes()
        self.pcm = self._cycle * (self.ms * BYTES_PER_MS // len(self._cycle))

    def seconds_in(self, audio):
        return audio.count(self._cycle) / 400


def cue(method):
    """Runs on the server's thread: at once, or `after` so much more input audio."""

    @wraps(method)
    def schedule(self, *args, after=0, **options):
        action = partial(method, self, *args, **options)
        self._loop.call_soon_threadsafe(partial(self.after, after, action) if after else action)

    return schedule


class ScriptedSession(Session):
    def __init__(self, name, violations, *, obedient, improvise):
        super().__init__(name, violations)
        self.obedient, self._improvise = obedient, improvise
        self.spoken = []  # each Utterance
        self.voiced = []  # (when, PCM) for each output frame
        self._loop, self._cut_at = asyncio.get_running_loop(), []

    def appended(self, *channels):
        """The appends to those of "instructions", "thinking" and "commentary", or to any."""
        kinds = [f"session.{channel}.append" for channel in channels or ("instructions", "thinking", "commentary")]
        return [event for event in self.commands if event["type"] in kinds]

    def text(self, *channels):
        return "\n".join(event["content"] for event in self.appended(*channels))

    def answers_to(self, delegation_id):
        return [event for event in self.appended() if event["delegation_id"] == delegation_id]

    @property
    def history(self):
        return [(message["role"], message["content"][0]["text"]) for message in self.config.get("input", [])]

    @property
    def decision_items(self):
        return [event["item"] for event in self.commands if event["type"] == "decision.item.create"]

    @cue
    def patient_says(self, words, *, late=LATE_MS, delegating=None, answers=None):
        """`delegating` is the id of a delegation that comes before the last fragment. `answers` are the triggers'."""
        if self.muted:
            return
        self.answers = answers or {}
        fragments = fragments_of(words)
        for number, text in enumerate(fragments):
            start, end = self.now + number * FRAGMENT_MS, self.now + (number + 1) * FRAGMENT_MS
            self.after(end + late - self.now, self.transcribe, "input", text, start, end)
        if delegating:
            self.after(len(fragments) * FRAGMENT_MS + late - FRAGMENT_MS * 1.5, self._delegate, delegating)

    def model_says(self, words, *, seconds=None, late=LATE_MS, after=0):
        utterance = Utterance(words, seconds)
        cue(ScriptedSession._speak)(self, utterance, late, after=after)
        return utterance

    @cue
    def delegates(self, delegation_id):
        self._delegate(delegation_id)

    @cue
    def fails(self, code, message="Something went wrong."):
        """An error that leaves the socket open. The code may be None."""
        self.emit_error(code, message)

    @cue
    def moderates(self):
        self.fall_silent()
        self.emit_error(None, "The response was stopped by a safety filter.")

    @cue
    def closes(self, reason):
        self.finish(reason)

    @cue
    def drops(self):
        self.ended = "dropped"
        self.outbox.put_nowait(DROP)

    @cue
    def sends(self, frame):
        """Any text at all, such as an unknown event or a malformed one."""
        self.outbox.put_nowait(frame)

    @cue
    def stalls(self, ms):
        """No output audio for that long, and then all of it at once."""
        self._stalled_until = self.now + ms

    @cue
    def compacts(self):
        """Nothing announces it but a fall in `usage_ratio`."""
        self._context_used = 0.91
        self.after(1000, setattr, self, "_context_used", 0.07)

    def sending(self, pcm):
        self.voiced.append((time.monotonic(), pcm))
        return pcm

    def on_append(self, event):
        if self.obedient and event["type"] == "session.instructions.append":
            self.fall_silent()
        elif self.obedient and event["type"] == "session.commentary.append":
            self._speak(Utterance(self._improvise(self, event["content"])), LATE_MS)

    def fall_silent(self):
        super().fall_silent()
        self._cut_at.append(self.now)

    def _delegate(self, delegation_id):
        self._delegations.add(delegation_id)
        delegation = {"id": delegation_id, "type": "delegation", "target": "client"}
        self.emit("session.delegation.created", offset_ms=int(self.now), delegation=delegation)

    def _speak(self, utterance, late):
        if self.in_fixture:
            return
        begins, step = self.now + len(self._unvoiced) / BYTES_PER_MS, utterance.ms / len(utterance.fragments)
        self._unvoiced += utterance.pcm
        self.spoken.append(utterance)
        for number, text in enumerate(utterance.fragments):
            start, end = begins + number * step, begins + (number + 1) * step
            self.after(end + late - self.now, self._caption, len(self._cut_at), text, start, end)

    def _caption(self, cuts_before, text, start, end):
        if all(start < cut for cut in self._cut_at[cuts_before:]):
            self.transcribe("output", text, start, end)
