"""The patient's part in a recorded call: their words from the turns, and their timing from the trace."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from voice.calls import events
from voice.calls.tracing.trace import Mark, Moment

LONGEST_GAP = 60.0  # seconds; a replay needn't sit through a call that was left open
PROMPTLY = 2.0  # a turn that was taken this soon after a pause had sounded finished


@dataclass(frozen=True)
class Speech:
    """A run of sound between two pauses. As in a call, each pause brings the turn's words so far."""

    seconds: float
    turn: str
    words_so_far: str


Deed = Speech | events.Typed | events.StopPressed | events.HungUp | events.Disconnected


@dataclass(frozen=True)
class Cue:
    """A patient who waited for Juno to finish waits for the replayed Juno too. One who didn't keeps their own time."""

    deed: Deed
    gap: float  # seconds since Juno finished if they waited, or else since their own last deed
    waited: bool


def script_of(moments: Sequence[Moment], texts: Mapping[str, str]) -> list[Cue]:
    """`texts` has the patient's turns by key. One that they have had forgotten is left out."""
    deeds = sorted([*_speeches(moments, texts), *_other_deeds(moments, texts)], key=lambda timed: timed[0])
    junos = [moment for moment in moments if moment.mark in (Mark.JUNO_BEGAN, Mark.JUNO_ENDED)]
    script, last = [], moments[0].at if moments else 0.0
    for at, deed in deeds:
        juno = next((moment for moment in reversed(junos) if last <= moment.at < at), None)
        finished = juno.at if juno and juno.mark == Mark.JUNO_ENDED else None
        script.append(Cue(deed, min(max(at - (finished or last), 0), LONGEST_GAP), waited=finished is not None))
        last = at + (deed.seconds if isinstance(deed, Speech) else 0)
    return script


def _other_deeds(moments: Sequence[Moment], texts: Mapping[str, str]) -> Iterator[tuple[float, Deed]]:
    for moment in moments:
        if moment.mark == Mark.TYPED and texts.get(moment.key):
            yield moment.at, events.Typed(moment.key, texts[moment.key])
        elif moment.mark == Mark.STOP_PRESSED:
            yield moment.at, events.StopPressed()
    if moments:
        ended = any(moment.mark == Mark.ENDED for moment in moments)
        yield moments[-1].at, events.HungUp() if ended else events.Disconnected()


def _speeches(moments: Sequence[Moment], texts: Mapping[str, str]) -> Iterator[tuple[float, Deed]]:
    runs: list[tuple[float, Moment]] = []  # since a turn was last taken: when each began, and its pause
    began: float | None = None
    taken: dict[str, int] = {}  # words, by turn
    for moment in moments:
        if moment.mark == Mark.PATIENT_BEGAN:
            began = moment.at if began is None else began
        elif moment.mark == Mark.PATIENT_PAUSED and began is not None:
            runs.append((began, moment))
            began = None
        elif moment.mark == Mark.TURN_TAKEN:
            if began is not None and not runs:  # it was taken in mid-speech
                runs, began = [(began, moment)], moment.at
            yield from _shared_out(runs, moment, texts.get(moment.key, "").split(), taken.get(moment.key, 0))
            runs, taken[moment.key] = [], moment.words


def _shared_out(
    runs: list[tuple[float, Moment]], turn: Moment, words: list[str], already: int
) -> Iterator[tuple[float, Deed]]:
    """From the last run backwards, since those before the turn's first may be a cough or an "mm-hm"."""
    end = turn.words
    for began, pause in reversed(runs) if words else ():
        text = " ".join(words[:end])
        if end == turn.words < len(words) and turn.at - pause.at < PROMPTLY:
            text = text.rstrip(",.-…") + "."  # the comma came only when the rest was heard
        yield began, Speech(pause.at - began, turn.key, text)
        if (end := end - pause.words) <= already:
            return
