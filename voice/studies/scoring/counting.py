"""From a call's moments and words to its measures. No I/O, so a real call and a replay are counted alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from voice.calls import cues
from voice.calls.tracing.trace import Mark, Moment
from voice.studies.scoring.measures import Measures
from voice.studies.scoring.timing import TURNS, timing_of

LEAST_REPEATED_WORDS = 2  # "no" twice running is two answers


@dataclass(frozen=True)
class Said:
    by_patient: bool
    text: str


def measure(
    moments: Iterable[Moment],
    said: Sequence[Said],
    *,
    entries_saved: int,
    entries_corrected: int,
    rating: int | None = None,
) -> Measures:
    in_order = sorted(moments, key=lambda moment: moment.at)
    marks = [moment.mark for moment in in_order]
    patients = [each.text for each in said if each.by_patient]
    timing = timing_of(in_order)
    spoke = bool(patients) or any(mark in TURNS for mark in marks)
    # Closing the tab once the entries are in is how a tired patient says goodbye.
    left_early = Mark.ENDED not in marks and (not entries_saved or timing.gave_up_waiting)
    return Measures(
        entries_saved=entries_saved,
        entries_corrected=entries_corrected,
        talked_over=timing.talked_over,
        repeats=marks.count(Mark.NOT_HEARD) + _repeats(patients),
        longest_silence=round(timing.longest_wait, 2),
        abandoned=left_early or not (spoke or entries_saved),
        errors=marks.count(Mark.FAILED),
        rating=rating,
    )


def _repeats(turns: Sequence[str]) -> int:
    """Times that the patient asked to hear something again, or said the same thing twice running."""
    told = [_gist(text) for text in turns if not cues.is_pardon(text)]
    pardons = sum(cues.is_pardon(text) and cues.is_finished(text) for text in turns)  # "hang on" isn't finished
    return pardons + sum(one == next_ and len(one) >= LEAST_REPEATED_WORDS for one, next_ in pairwise(told))


def _gist(text: str) -> list[str]:
    words = " ".join(word for word in cues.words_of(text) if not cues.is_only_filler(word))
    return words.removeprefix("no i said ").removeprefix("i said ").split()
