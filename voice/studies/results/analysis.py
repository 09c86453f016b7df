"""From a round's answers to what they show. Voices are numbered by their column. No Django."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voice.studies.results.statistics import (
    FALSE_ALARMS,
    Estimate,
    Scores,
    holm,
    mean_of,
    paired_test,
    share_of,
    split_test,
)

FEWEST = 10  # listeners, below which no difference is called real
# Between two identical voices, a test at 5% names a winner in a full 5% of rounds. Half of that leaves room.
WINNING_CHANCE = FALSE_ALARMS / 2


@dataclass(frozen=True)
class Comparison:
    """Of one voice with the control."""

    lead: float
    chance: float  # the p-value, corrected
    real: bool
    interval: Estimate | None = None  # of the lead, uncorrected


@dataclass(frozen=True)
class Outcome:
    """How the voices did on one scale or one pick."""

    estimates: list[Estimate]
    ranking: list[int]  # first to last
    comparisons: dict[int, Comparison]
    rival: int  # the voice that is hardest to tell from the first
    rival_chance: float
    winner: int | None


def analyse_scale(scores: Scores, *, control: int | None, best: float | None = None) -> Outcome:
    """`scores` has a row for each listener. With `best`, voices are judged by how near to it each score is."""
    merits = merits_of(scores, best)

    def chance(one: int, other: int) -> float:
        return paired_test(merits[:, one] - merits[:, other])

    def interval(one: int, other: int) -> Estimate:
        return mean_of(merits[:, one] - merits[:, other])

    estimates = [mean_of(column) for column in scores.T]
    return _judge(estimates, merits.mean(axis=0).tolist(), len(scores), control, chance, interval)


def analyse_pick(counts: Sequence[int], *, control: int | None) -> Outcome:
    estimates = [share_of(count, sum(counts)) for count in counts]
    return _judge(estimates, counts, sum(counts), control, lambda one, other: split_test(counts[one], counts[other]))


def leanings(scores: Scores, best: float) -> dict[int, float]:
    """For each voice whose mean is off `best` beyond chance, by how much, and which way."""
    chances = holm([paired_test(column - best) for column in scores.T])
    real = [voice for voice, chance in enumerate(chances) if len(scores) >= FEWEST and chance < FALSE_ALARMS]
    return {voice: float(scores[:, voice].mean()) - best for voice in real}


def merits_of(scores: Scores, best: float | None) -> Scores:
    """Higher is better. "Too slow" from one listener must not cancel "too fast" from another."""
    return scores if best is None else -abs(scores - best)


def _judge(
    estimates: list[Estimate],
    merits: Sequence[float],
    listeners: int,
    control: int | None,
    chance: Callable[[int, int], float],
    interval: Callable[[int, int], Estimate | None] = lambda one, other: None,
) -> Outcome:
    """The one rule: a winner leads every other voice beyond chance, and no corrected comparison doubts it."""
    enough = listeners >= FEWEST
    first, *rest = ranking = sorted(range(len(merits)), key=lambda voice: -merits[voice])

    comparisons = {}
    if control is not None:
        others = [voice for voice in ranking if voice != control]
        for voice, corrected in zip(others, holm([chance(voice, control) for voice in others]), strict=True):
            lead = merits[voice] - merits[control]
            comparisons[voice] = Comparison(
                lead, corrected, enough and corrected < FALSE_ALARMS, interval(voice, control)
            )

    chances = {voice: chance(first, voice) for voice in rest}
    unproven = [{voice, control} for voice, comparison in comparisons.items() if not comparison.real]
    doubted = [voice for voice in rest if chances[voice] >= WINNING_CHANCE or {first, voice} in unproven]
    rival = max(doubted or rest, key=chances.__getitem__, default=first)
    winner = first if enough and rest and not doubted else None
    return Outcome(estimates, ranking, comparisons, rival, chances.get(rival, 1.0), winner)
