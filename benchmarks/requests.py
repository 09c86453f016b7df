"""How often local understanding reads a request for the assistant exactly right, and how often it is wrong.

Run `python -m benchmarks.requests [FILE]`. requests.txt explains its cases.
"""

import statistics
import sys
import time
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from symptoms.language.reports import Context
from voice.assistant.language.reader import read_request
from voice.assistant.steps import AroundMedicine, Days, Frozen, Request, Subject

CASES = Path(__file__).with_suffix(".txt")
NOW = datetime(2026, 3, 11, 15, tzinfo=ZoneInfo("Europe/London"))
MEDICINES = ("propranolol", "midodrine", "zorvex")
NOT_CLAIMED, NOT_UNDERSTOOD = "-", "?"


def cases(file: Path = CASES) -> Iterator[tuple[str, str]]:
    for line in file.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            turns, _, wanted = line.partition(" => ")
            yield turns, wanted or NOT_CLAIMED


def understood(turns: str) -> str:
    """What the last of some turns asks for, in the notation of requests.txt."""
    request = None
    for turn in turns.split(" || "):
        frozen = Frozen(previous=request.steps if request else (), medicines=MEDICINES)
        request = read_request(turn, context=Context(now=NOW), frozen=frozen)
    return written(request)


def written(request: Request | None) -> str:
    if not request:
        return NOT_CLAIMED
    parts = ["cancel"] * request.cancels + ["progress"] * request.asks_progress
    for step in request.steps:
        given = [(name, value) for name, value in step if value != type(step).model_fields[name].default]
        parts.append(" ".join([step.tool, *(_field(name, value) for name, value in given)]))
    return ("; ".join(parts) or NOT_UNDERSTOOD) + (f" + {request.rest}" if request.rest else "")


def _field(name: str, value: Any) -> str:
    match value:
        case Subject():
            limits = value.model_dump(exclude_defaults=True, exclude={"kind", "name"})
            return " ".join(filter(None, [value.name or value.kind, *(_field(*limit) for limit in limits.items())]))
        case Days():
            return f"{'vs ' * (name == 'other')}{_plain(value.since)}..{_plain(value.until)}"
        case AroundMedicine():
            around = (value.side, value.change, value.medicine, _plain(value.days))
            return "vs " * (name == "other") + ":".join(filter(None, around))
        case True:
            return name
        case False:
            return "missed"
        case str() if name not in ("text", "with_whom", "factor", "unit"):
            return value
    return f"{name}={_plain(value)}"


def _plain(value: Any) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_plain, value))
    if isinstance(value, date):
        return value.isoformat().removeprefix(f"{NOW.year}-")
    if isinstance(value, float):
        return f"{value:g}"
    return "" if value is None else f"{value:%H:%M}" if hasattr(value, "minute") else str(value)


def main(file: Path) -> None:
    listed = list(cases(file))
    for turns, _ in listed:
        understood(turns)  # compiles the expressions
    right, wrong, seconds = 0, 0, []
    for turns, wanted in listed:
        began = time.perf_counter()
        got = understood(turns)
        seconds.append(time.perf_counter() - began)
        right += got == wanted
        if got != wanted:
            wrong += got[0] not in (NOT_CLAIMED, NOT_UNDERSTOOD)
            print(f"{turns}\n    wanted {wanted}\n    got    {got}")
    slow = statistics.quantiles(seconds, n=20)[-1] * 1000
    print(f"{right} of {len(listed)} right; {wrong} read as something else; p95 {slow:.1f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else CASES)
