"""How many alarms the safety rules catch, how many calm sentences they leave alone, and how long they take.

Run `python -m benchmarks.safety`, with `--misses` to list the wrong ones. safety.txt explains its cases.
"""

import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from voice.decisions.safety import Level, assess, declined, warm_up
from voice.decisions.safety.files import labelled_lines


def verdicts(label: str, sentence: str) -> dict[str, bool]:
    """Whether the sentence was handled rightly, by each measure that it counts towards."""
    if label == "declined":
        return {"requests for advice declined": declined(sentence) is not None}
    if label == "answered":
        return {"other questions left alone": declined(sentence) is None}
    level = assess(sentence).level
    if label == Level.NONE:
        return {"calm sentences left alone": level is Level.NONE}
    return {
        "alarms at the right level": level in (label, Level.EMERGENCY),
        "alarms given at least the question": level is not Level.NONE,
    }


def main() -> None:
    warm_up()
    scores: dict[str, list[bool]] = defaultdict(list)
    milliseconds = []
    for label, sentence in labelled_lines(Path(__file__).with_suffix(".txt")):
        began = time.perf_counter()
        found = verdicts(label, sentence)
        milliseconds.append((time.perf_counter() - began) * 1000)
        for measure, right in found.items():
            scores[measure].append(right)
        if not all(found.values()) and "--misses" in sys.argv:
            print(f"wanted {label}: {sentence}")
    for measure, results in scores.items():
        print(f"{measure}: {sum(results)} of {len(results)} ({np.mean(results):.0%})")
    print("time: p50 {:.1f} ms, p95 {:.1f} ms".format(*np.percentile(milliseconds, [50, 95])))


if __name__ == "__main__":
    main()
