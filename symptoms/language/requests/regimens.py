"""How a medicine is taken, and a change to that."""

from dataclasses import dataclass
from datetime import date

from symptoms.language.times import PARTS

_SPREAD = {2: ("morning", "evening"), 3: ("morning", "afternoon", "evening")}


@dataclass(frozen=True, kw_only=True)
class Regimen:
    name: str
    value: float | None = None
    unit: str = ""
    as_needed: bool = False
    times_a_day: int | None = None
    every_days: int = 1  # 7 for a weekly medicine
    parts: tuple[str, ...] = ()  # of the day, in order

    @property
    def daily(self) -> bool:
        return not self.as_needed and self.every_days == 1

    @property
    def due(self) -> tuple[str, ...]:
        """The parts of each day that have a dose. "Twice a day" implies them, and "once a day" doesn't."""
        times = self.times_a_day or 0
        return (self.parts or _SPREAD.get(times, tuple(PARTS) if times > 1 else ())) if self.daily else ()


@dataclass(frozen=True, kw_only=True)
class ListChange:
    """A start has no `before`, and a stop no `after`."""

    before: Regimen | None = None
    after: Regimen | None = None
    on: date | None = None  # None for adding a medicine that they were already taking
    unlisted: bool = False  # they were taking `before`, but it wasn't on the list
    # The courses. New ones get their ids in advance, so that the change can be found and taken back.
    before_id: str = ""
    after_id: str = ""

    @property
    def name(self) -> str:
        return next(regimen.name for regimen in (self.after, self.before) if regimen)
