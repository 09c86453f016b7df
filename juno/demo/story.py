"""Six months in the life of an invented patient with POTS and long COVID. Days count back from today."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from random import Random
from typing import Any

from symptoms.language.reports import Kind, Precision, Report

SEED, DAYS = 5, 183
PROPRANOLOL_STOPPED, MIDODRINE_STARTED, MIDODRINE_RAISED = 131, 103, 47
FAINTED, STOOD = 19, 9
AWAY = range(72, 78)  # nearly a week with no entries

# What is said, from the mildest day to the worst.
WORDS = {
    "fatigue": ("Not too tired today", "Tired, the usual", "Heavy arms and legs all day", "Completely wiped out"),
    "dizziness": ("Barely dizzy", "A bit dizzy when I stood up", "Dizzy every time I stand", "Too dizzy to shower"),
    "brain fog": ("Head's fairly clear", "A little foggy", "Foggy, I keep losing words", "Too foggy to read"),
}
CRASHES = ("I've crashed. In bed with the curtains shut.", "Crashed again, everything aches.", "It's a crash day.")
MIGRAINES = ("Migraine behind my left eye", "A migraine, light really hurts", "Another migraine")
# Each with how often it happens, and what is said. Only shopping has consequences.
PASTIMES = {
    "walking": (0.3, "Walked to the end of the road and back."),
    "cooking": (0.3, "Cooked dinner, sitting on the stool."),
    "socialising": (0.12, "A friend came round for an hour."),
}


@dataclass(frozen=True)
class Day:
    ago: int
    now: datetime
    shopped: bool
    crashed: bool
    sleep: float
    levels: dict[str, int]

    def at(self, hour: float) -> datetime:
        midnight = datetime.combine(self.now.date() - timedelta(self.ago), time.min, self.now.tzinfo)
        return midnight + timedelta(minutes=round(hour * 60))

    def said(self, hour: float, quote: str, kind: Kind, name: str, **values: Any) -> Report:
        return Report(kind=kind, name=name, at=self.at(hour), quote=quote, **values)


def reports(now: datetime) -> list[Report]:
    """The same story whenever it is told, up to `now`, which is in the patient's zone."""
    chance, gaps = Random(SEED), set()
    told: list[Report] = []
    for day in _days(now, chance):
        silent = day.ago in AWAY or chance.random() < (0.15 if day.crashed else 0.08)
        if not silent or day.ago in (FAINTED, STOOD, 1, 0):
            for part in (_symptoms, _migraine, _body, _doings, _doses):
                told += part(day, chance)
        else:
            gaps.add(day.at(0).date())
    # A night's sleep is dated the evening before, and would fill in the gap.
    return [report for report in told if report.at <= now and report.at.date() not in gaps]


def _days(now: datetime, chance: Random) -> list[Day]:
    """Fatigue and crashes follow shopping by two days, fog follows a short night, and midodrine eases dizziness."""
    days: list[Day] = []
    spell = 0.0
    for ago in reversed(range(DAYS)):
        spell = 0.6 * spell + chance.gauss(0, 0.55)
        payback = len(days) > 1 and days[-2].shopped
        crashed = chance.random() < (0.62 if payback else 0.015)
        sleep = round(2 * chance.gauss(7.2, 1.1)) / 2
        levels = {
            "fatigue": 4.2 + spell + 1.3 * payback + 2 * crashed,
            "dizziness": 5.6 + spell - (ago < MIDODRINE_STARTED) - 1.2 * (ago < MIDODRINE_RAISED),
            "brain fog": 3.8 + 0.7 * spell + 0.7 * (7.2 - sleep) + 0.7 * crashed,
        }
        rated = {name: min(max(round(chance.gauss(level, 0.7)), 1), 9) for name, level in levels.items()}
        days.append(Day(ago, now, not crashed and chance.random() < 0.17, crashed, sleep, rated))
    return days


def _symptoms(day: Day, chance: Random) -> Iterator[Report]:
    hour = chance.uniform(17, 20)
    for name, level in day.levels.items():
        quote = (
            f"{WORDS[name][min(level // 2, 4) - (level > 1)]}, {chance.choice(('about', 'maybe'))} {level} out of 10."
        )
        if name == "fatigue" or chance.random() < 0.88:
            yield day.said(hour, quote, Kind.SYMPTOM, name, severity=level)
    if day.crashed:
        yield day.said(chance.uniform(9, 12), chance.choice(CRASHES), Kind.SYMPTOM, "crash", crash=True)
    if chance.random() < 0.13:
        yield day.said(chance.uniform(9, 16), "Heart's pounding after the stairs.", Kind.SYMPTOM, "palpitations")
    if day.ago == FAINTED:
        quote = "I fainted in the kitchen, and my heart was pounding just before."
        yield from (day.said(11.25, quote, Kind.SYMPTOM, name) for name in ("fainting", "palpitations"))


def _migraine(day: Day, chance: Random) -> Iterator[Report]:
    if chance.random() < 0.12:
        hour, level = chance.uniform(8, 17), chance.randint(5, 8)
        quote = f"{chance.choice(MIGRAINES)}, {level} out of 10. I took 50 milligrams of sumatriptan."
        yield day.said(hour, quote, Kind.SYMPTOM, "migraine", severity=level)
        yield day.said(hour, quote, Kind.MEDICATION, "sumatriptan", value=50, unit="mg")


def _body(day: Day, chance: Random) -> Iterator[Report]:
    quote = f"I slept {day.sleep:g} hours last night."
    yield day.said(-2, quote, Kind.SLEEP, "sleep", value=day.sleep, unit="h", precision=Precision.PART_OF_DAY)
    hour = chance.uniform(8, 9.5)
    if chance.random() < 0.7:
        pulse = round(chance.gauss(84 + 5 * day.levels["dizziness"], 5))
        yield day.said(hour, f"Pulse is {pulse} standing.", Kind.VITAL, "heart rate", value=pulse, unit="bpm")
    if chance.random() < 0.25:
        upper, lower = round(chance.gauss(110 if day.ago < MIDODRINE_STARTED else 101, 4)), round(chance.gauss(68, 3))
        quote = f"Blood pressure {upper} over {lower}."
        yield day.said(hour, quote, Kind.VITAL, "blood pressure", value=upper, diastolic=lower, unit="mmHg")


def _doings(day: Day, chance: Random) -> Iterator[Report]:
    if day.shopped:
        yield day.said(chance.uniform(10, 15), "Did the big shop at the supermarket.", Kind.ACTIVITY, "shopping")
    if day.ago % 4 == 1:
        hours = 1 if day.crashed else 3 + day.ago % 3
        yield day.said(20, f"Hours upright today: {hours}.", Kind.ACTIVITY, "time upright", value=hours, unit="h")
    for name, (often, quote) in PASTIMES.items():
        if not day.crashed and chance.random() < often:
            yield day.said(chance.uniform(15, 18), quote, Kind.ACTIVITY, name)
    if chance.random() < 0.7:
        litres = round(2 * chance.gauss(2.3, 0.5)) / 2
        yield day.said(20.5, f"About {litres:g} litres of water today.", Kind.FOOD, "water", value=litres, unit="l")


def _doses(day: Day, chance: Random) -> Iterator[Report]:
    doses: list[tuple[float, str, float, str]] = [(8, "fludrocortisone", 100, "mcg")]
    if day.ago > PROPRANOLOL_STOPPED:
        doses += [(hour, "propranolol", 10, "mg") for hour in (8, 19)]
    if day.ago <= MIDODRINE_STARTED:
        doses += [(hour, "midodrine", 5 if day.ago <= MIDODRINE_RAISED else 2.5, "mg") for hour in (8, 12.5, 16)]
    for hour, name, value, unit in doses:
        if hour > 8 and chance.random() < 0.04:
            yield day.said(hour, f"I forgot my {name}.", Kind.MEDICATION, name, present=False)
        else:
            quote = "I took my morning meds." if hour == 8 else f"Took my {name}."
            yield day.said(hour, quote, Kind.MEDICATION, name, value=value, unit=unit)
