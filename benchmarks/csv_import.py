"""How long a CSV file takes to import, how that grows, and what an import does to a call in progress.

    python -m benchmarks.csv_import [--rows N] [--only command|call]

The file is an invented Bearable export. The command imports a quarter, a half and all of it, each into a fresh SQLite
file, start-up included. Then a patient talks to `juno serve`, first in peace and then while the server imports the
whole file into that same journal, as it does for the import page.
"""

import argparse
import asyncio
import csv
import os
import random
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

from tests.server import BIN, Installation

ROWS, ROWS_A_DAY, MOST_SECONDS = 100_000, 50, 30
MOST_GROWTH = 1.25  # of the time for each further row, from the second quarter of the file to its second half
MOST_MEDIAN_MS = 1000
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


def ask(juno: Installation, query: str) -> object:
    with closing(sqlite3.connect(Path(juno.env["JUNO_DATA_DIR"]) / "juno.sqlite3", timeout=20)) as database:
        return database.execute(query).fetchone()[0]


def require_entries(juno: Installation, count: int) -> None:
    if (found := ask(juno, "SELECT count(*) FROM symptoms_entry WHERE source = 'import'")) != count:
        sys.exit(f"The journal holds {found} imported entries, not {count}.")


def timed(juno: Installation, *arguments: str) -> tuple[float, float]:
    """Its seconds and its peak megabytes."""
    began, command = time.monotonic(), [str(BIN / "juno"), "importjournal", EMAIL, *arguments]
    process = subprocess.Popen(command, env=juno.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The command failed.")
    return time.monotonic() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def by_command(rows: int) -> bool:
    seconds = []
    for count in (rows // 4, rows // 2, rows):
        with tempfile.TemporaryDirectory() as folder, Installation(Path(folder)) as juno:
            write_export(path := Path(folder) / "bearable.csv", count)
            juno.run("adduser", EMAIL, "--token", "--timezone", "America/New_York")
            first, memory = timed(juno, str(path))
            again, _ = timed(juno, str(path))
            require_entries(juno, count)
            undo, _ = timed(juno, "--undo")
            require_entries(juno, 0)
        print(f"{count:>9,} rows: {first:.1f} s and {memory:.0f} MB; again {again:.1f} s; undo {undo:.1f} s")
        seconds.append(first)
    if not seconds[0] < seconds[1] < seconds[2]:
        print("A smaller file took longer, so growth can't be judged. Use more rows or a quiet machine.")
        return False
    growth = (seconds[2] - seconds[1]) / 2 / (seconds[1] - seconds[0])
    print(f"Target {MOST_SECONDS} s. A later row costs {growth:.2f} times an earlier one (target {MOST_GROWTH})")
    return seconds[-1] <= MOST_SECONDS and growth <= MOST_GROWTH


async def during_a_call(juno: Installation, path: Path) -> dict[str, list[float]]:
    # Imported here, because a child's peak memory starts from its parent's.
    from benchmarks.call_delay import delay_after
    from benchmarks.calls import TURNS, calling, recordings

    clips = cycle([(speech, TURNS[text]) for text, speech in recordings().items()])
    delays: dict[str, list[float]] = {"Before": [], "While reading": [], "While importing": []}

    async def state() -> object:
        return await asyncio.to_thread(ask, juno, "SELECT state FROM exchange_import")

    async with calling(juno, EMAIL) as caller:
        await caller.reply()
        delays["Before"] = [await delay_after(caller, *next(clips)) for _ in TURNS]
        for step, busy in ((BEGIN.format(path=str(path)), "reading"), (CONFIRM, "importing")):
            (await asyncio.to_thread(juno.run, "shell", "-c", step)).check_returncode()
            while await asyncio.to_thread(ask, juno, "SELECT attempts = 0 FROM exchange_import"):
                await asyncio.sleep(0.5)  # until the server's sweeper finds it
            while await state() == busy:
                delays[f"While {busy}"].append(await delay_after(caller, *next(clips)))
        delays["After"] = [await delay_after(caller, *next(clips)) for _ in TURNS]
    return delays


def by_page(rows: int) -> bool:
    from benchmarks.calls import juno_serving

    with tempfile.TemporaryDirectory() as folder, juno_serving() as juno:
        write_export(path := Path(folder) / "bearable.csv", rows)
        delays = asyncio.run(during_a_call(juno, path))
        require_entries(juno, rows)
    print(f"From the end of speech to the reply, around an import of {rows:,} rows (target {MOST_MEDIAN_MS} ms):")
    medians = {when: statistics.median(each) for when, each in delays.items() if each}
    for when, median in medians.items():
        print(f"  {when}: median {median:.0f} ms over {len(delays[when])} turns, longest {max(delays[when]):.0f} ms")
    return len(medians) == len(delays) and max(medians.values()) <= MOST_MEDIAN_MS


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
