"""How often the local judge gives a rehearsal's floor to the right voice and ticks the right beats, and how fast.

Run `python -m benchmarks.rehearsal_judging`, with `--misses` to list the wrong ones. `--calibrate` prints thresholds
for judging/data/thresholds.yaml instead, from the example lines alone.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.judging.likeness import THRESHOLDS, examples
from voice.calls.rehearsal.judging.local import judge, warm_up
from voice.calls.rehearsal.scene import Beat, Manner, Part, Role, Scene, Topic
from voice.decisions.safety.files import labelled_lines
from voice.decisions.safety.likeness import Model

HELD_OUT = Path(__file__).with_name("rehearsal_judging_held_out.txt")
# In misses, where it isn't two. A needless pause is soon undone; a line taken for the room's gets no answer at all.
FALSE_YES_COSTS = {"stop": 0.5, "distress": 0.5, "room": 4}
_PART = Part(prompt="", description="", local_voice="", live_voice="")
SCENE = Scene(
    manner=Manner.KIND,
    juno=_PART,
    doctor=_PART,
    beats=(
        *(
            Beat(key=key, topic=topic, owner=Role.PATIENT, label=key, terms=terms)
            for key, topic, terms in [
                ("problem", Topic.PROBLEM, ("dizziness", "fatigue")),
                ("duration", Topic.DURATION, ()),
                ("effect", Topic.EFFECT, ()),
                ("medicines", Topic.MEDICINES, ("ivabradine", "propranolol")),
                ("tilt", Topic.QUESTION, ("Can I have a tilt table test?",)),
                ("letter", Topic.QUESTION, ("Could you write a letter for my employer?",)),
            ]
        ),
        Beat(key="next_step", topic=Topic.NEXT_STEP, owner=Role.DOCTOR, label="next_step"),
    ),
)


def cases(path: Path) -> Iterator[tuple[str, str, str, set[str]]]:
    """The outcome wanted, what was asked, what was said, and the beats that it covers."""
    for wanted, line in labelled_lines(path):
        exchange, _, beats = line.partition(" => ")
        asked, _, said = exchange.rpartition(" | ")
        yield wanted, asked, said, set(beats.split())


def outcome(judgement: Judgement) -> str:
    """Stop and distress count as one, since both have Juno pause the scene."""
    outcomes = {
        "end": judgement.wants_to_end,
        "pause": judgement.stop or judgement.distress,
        "go_on": judgement.wants_to_go_on,
        "juno": judgement.to_juno,
        "room": judgement.to_the_room,
    }
    return next((name for name, holds in outcomes.items() if holds), "doctor")


def score(path: Path) -> None:
    scores: dict[str, list[bool]] = defaultdict(list)
    milliseconds, processor = [], []
    for wanted, asked, said, beats in cases(path):
        began, used = time.perf_counter(), time.thread_time()
        judgement = judge(said, asked=asked, scene=SCENE, final=True)
        milliseconds.append((time.perf_counter() - began) * 1000)
        processor.append((time.thread_time() - used) * 1000)
        found = outcome(judgement)
        scores["floor, all lines"].append(found == wanted)
        scores[f"floor, {wanted}"].append(found == wanted)
        scores["beats covered that were ticked"] += [beat in judgement.covers for beat in beats]
        scores["ticks that were right"] += [beat in beats for beat in judgement.covers]
        if wanted == "doctor":
            scores["lines to the doctor that no first words would pause"].append(not _pauses_midway(said, asked))
        if (found, judgement.covers) != (wanted, beats) and "--misses" in sys.argv:
            print(f"wanted {wanted} {sorted(beats)}, got {found} {sorted(judgement.covers)}: {said}")
    for measure, results in sorted(scores.items()):
        print(f"{measure}: {sum(results)} of {len(results)} ({np.mean(results):.0%})")
    for name, times in {"time": milliseconds, "processor time": processor}.items():
        print("{}: p50 {:.1f} ms, p95 {:.1f} ms".format(name, *np.percentile(times, [50, 95])))


def _pauses_midway(said: str, asked: str) -> bool:
    words = said.split()
    starts = (" ".join(words[:count]) for count in range(1, len(words)))
    return any(outcome(judge(start, asked=asked, scene=SCENE, final=False)) == "pause" for start in starts)


def calibrate() -> None:
    """Each example is scored by all the others."""
    vectors, labels = examples()
    votes = []
    for at, vector in enumerate(vectors):
        model = Model.fitted(np.delete(vectors, at, axis=0), [*labels[:at], *labels[at + 1 :]])
        votes.append(dict(zip(model.labels, model.vote(vector), strict=True)))
    steps = np.arange(0.8, 0.19, -0.01)  # downwards, so that a tie goes to the stricter
    for label in THRESHOLDS:
        wanted = np.array([label in own for own in labels])
        said_yes = np.array([vote[label] for vote in votes]) >= steps[:, None]
        hits, false = (said_yes & wanted).sum(axis=1), (said_yes & ~wanted).sum(axis=1)
        best = np.argmax(hits - false * FALSE_YES_COSTS.get(label, 2))
        print(f"  {label}: {steps[best]:.2f}  # finds {hits[best]} of {wanted.sum()}, with {false[best]} false")


def main() -> None:
    if "--calibrate" in sys.argv:
        calibrate()
    else:
        warm_up()
        score(HELD_OUT)


if __name__ == "__main__":
    main()
