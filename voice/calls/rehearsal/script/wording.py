"""Turns a cue into words, with no model."""

import random

from voice.calls.rehearsal.cues import Cue, Purpose
from voice.calls.rehearsal.scene import Role, Scene
from voice.calls.rehearsal.script import coach
from voice.calls.rehearsal.script.data import data
from voice.calls.rehearsal.script.doctor import Doctor
from voice.engines.dialogue.phrasebook import Phrasebook

MOST_DRAWS = 40


class Script:
    """One for each rehearsal: it remembers what has been asked and said."""

    def __init__(self, scene: Scene, chance: random.Random) -> None:
        book = data("phrasebook")
        self._manner, self._chance, self._doctor = scene.manner, chance, Doctor()
        self._junos = Phrasebook(chance, book["juno"] | {coach.FACT: ["{fact}"], coach.HINT: ["{hint}"]})
        self._doctors = Phrasebook(chance, book["doctor"] | book[scene.manner])
        self._said: set[str] = set()

    def line_for(self, cue: Cue) -> str:
        if cue.purpose == Purpose.RECITE:
            return cue.fact
        if cue.role == Role.DOCTOR:
            keys = self._doctor.plan(cue)
            return self._fresh(self._doctors, keys, self._doctor.values)
        values = {"fact": cue.fact, "hint": cue.beat.hint if cue.beat else ""}
        return self._fresh(self._junos, coach.plan(cue, self._manner), values)

    def _fresh(self, book: Phrasebook, keys: list[str], values: dict[str, str]) -> str:
        """Redraws one phrase at a time until the line is new. Only when its wordings run out does one come again."""
        phrases = [book.say(key, **values) for key in keys]
        for _ in range(MOST_DRAWS):
            if " ".join(phrases) not in self._said:
                break
            place = self._chance.randrange(len(keys))
            phrases[place] = book.say(keys[place], **values)
        self._said.add(line := " ".join(phrases))
        return line
