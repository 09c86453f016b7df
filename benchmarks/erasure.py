"""How long erasing a large journal takes, how long it keeps another writer waiting, and what it leaves in the file.

    python -m benchmarks.erasure [--entries N]

Two patients' entries are written in turns to a fresh SQLite file, so that they share its pages. While one patient is
erased, the other saves an entry every 50 ms. It misses if a save waits too long, or any of the erased words remain.
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.db import connection
from django.utils import timezone

from benchmarks.scratch import scratch_database

LONGEST_WAIT = 1.0  # seconds
MARKER = "quokka"


def fill(leaver: Any, stayer: Any, entries: int) -> None:
    from symptoms.models import Entry

    now = timezone.now()

    def entry(number: int) -> Entry:
        owner, word = (stayer, "wombat") if number % 11 == 10 else (leaver, MARKER)
        at, name, quote = now - timedelta(minutes=20 * number), f"{word} {number % 30}", f"{word} " * (number % 17)
        return Entry(owner=owner, entered_by=owner, kind="symptom", name=name, at=at, quote=quote)

    Entry.kept.bulk_create(map(entry, range(entries * 11 // 10)), batch_size=2000)


def measure(entries: int) -> bool:
    from accounts.erasure.services import erase
    from accounts.models import User

    leaver, stayer = (User.objects.create(email=f"{name}@example.org") for name in (MARKER, "wombat"))
    fill(leaver, stayer, entries)
    waits, started = [], time.monotonic()
    with ThreadPoolExecutor(1) as worker:
        erasing = worker.submit(erase, person=leaver)
        while not erasing.done():
            asked = time.monotonic()
            stayer.entries.create(kind="symptom", name="headache", at=timezone.now())
            waits.append(time.monotonic() - asked)
            time.sleep(0.05)
    took = time.monotonic() - started
    left = Path(connection.settings_dict["NAME"]).read_bytes().count(MARKER.encode())
    print(f"Erased {erasing.result():,} rows in {took:.1f} s")
    print(f"Longest wait of {len(waits)} saves meanwhile: {max(waits):.2f} s (at most {LONGEST_WAIT} s)")
    print(f"Erased words left in the file: {left}")
    return max(waits) <= LONGEST_WAIT and not left


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--entries", type=int, default=100_000)
    entries = parser.parse_args().entries
    with scratch_database():
        return 0 if measure(entries) else 1


if __name__ == "__main__":
    sys.exit(main())
