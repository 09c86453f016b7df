"""The tables, and the targets."""

import re
from math import inf

import jiwer
import numpy as np

from benchmarks.recognition import normalised
from benchmarks.speed.turns import STAGES, Result

NAMES = {"juno": "Juno", "stock": "Pipecat, stock", "tuned": "Pipecat, tuned"}
MOST_MEDIAN_MS, MOST_GAP_MS, MOST_CUT_OFF, MOST_NOT_NAMED = 600, 1200, 0.05, 0.15

Results = dict[str, list[Result]]


def delays(results: Results) -> str:
    rows = [["", "Speech", "Turns", "Median ms", "p95 ms", "Longest ms", "Cut off", "Not named", "Words right"]]
    for name, turns in results.items():
        for kind, some in (("plain", _plain(turns)), ("with pauses", [each for each in turns if each.clip.has_pause])):
            times = [f"{_percentile(some, share):.0f}" for share in (50, 95, 100)]
            counts = [str(sum(each.cut_off for each in some)), str(_not_named(some))]
            rows.append([NAMES[name], kind, str(len(some)), *times, *counts, f"{_accuracy(some):.1%}"])
    return _table(rows)


def stages(results: Results) -> str:
    rows = [["Median ms after plain speech ends", *(NAMES[name] for name in results)]]
    for stage in STAGES:
        reached = [[each.stages[stage] for each in _plain(turns) if stage in each.stages] for turns in results.values()]
        rows.append([stage, *(f"{np.median(times) * 1000:.0f}" if times else "" for times in reached)])
    return _table(rows)


def targets(results: Results) -> dict[str, bool]:
    """Juno's, each with whether it was met."""
    if not (turns := results.get("juno")):
        return {}
    median, longest = _percentile(_plain(turns), 50), _percentile(turns, 100)
    met = {
        f"a median of at most {MOST_MEDIAN_MS} ms": median <= MOST_MEDIAN_MS,
        f"no gap above {MOST_GAP_MS} ms": longest <= MOST_GAP_MS,
        f"at most {MOST_NOT_NAMED:.0%} never named": _not_named(turns) <= MOST_NOT_NAMED * len(turns),
        f"at most {MOST_CUT_OFF:.0%} cut off": sum(each.cut_off for each in turns) <= MOST_CUT_OFF * len(turns),
    }
    if "stock" in results:
        met["at most half of stock Pipecat's median"] = 2 * median <= _percentile(_plain(results["stock"]), 50) < inf
    return met


def line_for(result: Result) -> str:
    outcome = f"{result.delay * 1000:.0f} ms" if result.delay else "cut off" if result.cut_off else "not named"
    return f"{outcome:>10}  {result.clip.script} | heard: {result.heard} | replied: {result.replied}"


def _plain(turns: list[Result]) -> list[Result]:
    return [each for each in turns if not each.clip.has_pause]


def _not_named(turns: list[Result]) -> int:
    return sum(each.delay is None and not each.cut_off for each in turns)


def _percentile(turns: list[Result], share: int) -> float:
    times = [each.delay * 1000 for each in turns if each.delay is not None]
    return float(np.percentile(times, share)) if times else inf


def _accuracy(turns: list[Result]) -> float:
    return 1 - jiwer.wer([_comparable(each.clip.words) for each in turns], [_comparable(each.heard) for each in turns])


def _comparable(text: str) -> str:
    """Recognisers differ in whether they write "mg" and "um", and neither is an error."""
    return re.sub(r"\bu[mh] ", "", re.sub(r"\bmg\b", "milligrams", normalised(text)))


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)
