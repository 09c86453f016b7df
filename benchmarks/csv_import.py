"""How long a CSV file takes to import, how that grows, and what an import does to a call in progress.

    python -m benchmarks.csv_import [--rows N] [--only command|call]

The file is an invented Bearable export. The command imports one day, a quarter and all of it, each into a fresh SQLite
file, start-up included; then it imports all of it again, and undoes it. Growth is judged by CPU time.

Then a patient talks to `juno serve`, first in peace and then while the server reads the whole file and imports it into
that same journal, as it does for the import page.
"""

import argparse
import asyncio
import csv
import os
import random
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tests.server import BIN, Installation

if TYPE_CHECKING:
    from benchmarks.calls import Naming

ROWS, ROWS_A_DAY, MOST_SECONDS = 100_000, 50, 30
MOST_GROWTH = 1.25  # of a row's CPU time, from the first quarter of the file to the rest
MOST_MEDIAN_MS, TURNS_BEFORE = 1000, 5
LAST_DAY = date(2025, 12, 31)
EMAIL = "a@example.org"
HEADER = ("date", "weekday", "time of day", "category", "rating/amount", "detail", "notes")
SYMPTOMS = ("Headache", "Fatigue", "Brain fog", "Nausea", "Back (lower) pain", "Dizziness", "Wired but tired")
LEVELS = ("Mild", "Moderate", "Severe", "Unbearable")
MEDICINES = ("Midodrine", "Propranolol", "Advil", "Famotidine")

BEGIN = """
from django.core.files import File
from symptoms.exchange.importing.services import begin_import
begin_import(patient=User.objects.get(), file=File(open({path!r}, "rb"), "bearable.csv"))
"""
CONFIRM = """
from symptoms.exchange.importing.services import confirm_import
confirm_import(job=Import.objects.get())
"""


def write_export(path: Path, rows: int) -> None:
    """Each row is one entry."""
    chance = random.Random(1)
    with path.open("w", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(HEADER)
        for row in range(rows):
            day = LAST_DAY - timedelta(row // ROWS_A_DAY)
            clock, level = f"{chance.randrange(24):02}:{chance.randrange(60):02}", chance.randrange(4)
            symptom = f"{chance.choice(SYMPTOMS)} ({LEVELS[level]})"
            said = chance.choice(
                [
                    (chance.choice(["am", "mid", "pm"]), "Symptom", level + 1, symptom, ""),
                    (clock, "Meds/Supplements", chance.choice([2.5, 5, 10]), f"{chance.choice(MEDICINES)} (mg)", ""),
                    (clock, "Mood", chance.randint(1, 10), "", f"Remark number {row}"),
                ]
            )
            writer.writerow([f"{day.day} {day:%b %Y}", f"{day:%A}", *said])


def database_of(juno: Installation) -> Path:
    return Path(juno.env["JUNO_DATA_DIR"]) / "juno.sqlite3"


def ask(juno: Installation, query: str) -> object:
    with closing(sqlite3.connect(database_of(juno), timeout=20)) as database:
        return database.execute(query).fetchone()[0]


def require_entries(juno: Installation, count: int) -> None:
    if (found := ask(juno, "SELECT count(*) FROM symptoms_entry WHERE source = 'import'")) != count:
        sys.exit(f"The journal holds {found} imported entries, not {count}.")


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s ({self.cpu_seconds:.1f} s of CPU) and {self.megabytes:.0f} MB"


def timed(juno: Installation, *arguments: str) -> Cost:
    began, command = time.monotonic(), [str(BIN / "juno"), "importjournal", EMAIL, *arguments]
    process = subprocess.Popen(command, env=juno.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The command failed.")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.monotonic() - began, usage.ru_utime + usage.ru_stime, megabytes)


def measured(juno: Installation, label: str, *arguments: str, leaving: int) -> Cost:
    cost = timed(juno, *arguments)
    require_entries(juno, leaving)
    print(f"{label:>14}: {cost}", flush=True)
    return cost


def by_command(rows: int) -> bool:
    counts, costs = (ROWS_A_DAY, rows // 4, rows), []
    with tempfile.TemporaryDirectory() as folder, Installation(Path(folder)) as juno:
        juno.run("adduser", EMAIL, "--token", "--timezone", "America/New_York").check_returncode()
        empty, path = shutil.copy(database_of(juno), folder), Path(folder) / "bearable.csv"
        for count in counts:
            shutil.copy(empty, database_of(juno))
            write_export(path, count)
            costs.append(measured(juno, f"{count:,} rows", str(path), leaving=count))
        measured(juno, "again", str(path), leaving=rows)
        measured(juno, "undo", "--undo", leaving=0)
    early, late = ((costs[n + 1].cpu_seconds - costs[n].cpu_seconds) / (counts[n + 1] - counts[n]) for n in (0, 1))
    if min(early, late) <= 0:
        print("A smaller file took longer, so growth can't be judged. Use more rows or a quiet machine.")
        return False
    print(f"Target {MOST_SECONDS} s. A later row costs {late / early:.2f} times an earlier one (target {MOST_GROWTH})")
    return costs[-1].seconds <= MOST_SECONDS and late / early <= MOST_GROWTH


async def during_a_call(juno: Installation, path: Path) -> dict[str, list["Naming"]]:
    # Imported here, because a child's peak memory starts from its parent's.
    from benchmarks.calls import TURNS, calling, recordings, tell

    clips = cycle([(speech, TURNS[text]) for text, speech in recordings().items()])

    async def is_so(condition: str) -> bool:
        return bool(await asyncio.to_thread(ask, juno, f"SELECT {condition} FROM exchange_import"))

    async with calling(juno, EMAIL) as caller:
        await caller.reply()
        before, during = [await tell(caller, *next(clips)) for _ in range(TURNS_BEFORE)], []
        for step in (BEGIN.format(path=str(path)), CONFIRM):
            (await asyncio.to_thread(juno.run, "shell", "-c", step)).check_returncode()
            while await is_so("attempts = 0"):
                await asyncio.sleep(0.5)  # until the server's sweeper finds it
            while await is_so("state IN ('reading', 'importing')"):
                during.append(await tell(caller, *next(clips)))
    return {"Before": before, "During": during}


def by_page(rows: int) -> bool:
    from benchmarks.calls import juno_serving

    with tempfile.TemporaryDirectory() as folder, juno_serving() as juno:
        write_export(path := Path(folder) / "bearable.csv", rows)
        turns = asyncio.run(during_a_call(juno, path))
        require_entries(juno, rows)
    print(f"From the end of speech to the reply that names the entry, around an import of {rows:,} rows:")
    medians = [report(when, namings) for when, namings in turns.items()]
    print(f"Target {MOST_MEDIAN_MS} ms")
    return max(medians) <= MOST_MEDIAN_MS


def report(when: str, namings: list["Naming"]) -> float:
    """Returns the median, in which an entry that was never named counts as an endless delay."""
    delays = [each.delay_ms for each in namings]
    median, late = statistics.median(delays or [float("inf")]), sum(not each.came_first for each in namings)
    each_turn = " ".join(f"{delay:.0f}" for delay in delays)
    print(f"  {when}: median {median:.0f} ms ({each_turn}); {late} of {len(delays)} not named first")
    return median


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=ROWS)
    parser.add_argument("--only", choices=["command", "call"])
    options = parser.parse_args()
    parts = {"command": by_command, "call": by_page}
    met = [measure(options.rows) for name, measure in parts.items() if options.only in (None, name)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
