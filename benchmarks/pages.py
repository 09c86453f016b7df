"""How long the reading pages take, and how many queries they make, with 50,000 entries over four years.

    python -m benchmarks.pages [--rounds N]

Requests go through all of Django's middleware, with no network, to a fresh SQLite file. The time is the median of the
rounds. A page misses if it is too slow, or makes more queries than it does for a journal a tenth the size.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.scratch import scratch_database

ENTRIES = 50_000
PAGE_MS, REPORT_MS = 300, 2000
OPTIONAL = 1  # the query for the days before a crash, which a period without one skips

Job = tuple[str, Callable[[], object], int]


def jobs(entries: int) -> Iterator[Job]:
    from accounts.models import Role, User
    from symptoms.language.reports import Kind
    from symptoms.summary.build import build_summary
    from symptoms.summary.pdf import render_pdf
    from symptoms.summary.selectors import usual_choices
    from symptoms.timeline.forms import MOST_SHOWN, RANGES
    from symptoms.timeline.series import measures
    from symptoms.viewing import Journal
    from tests.sharing import share_with
    from tests.symptoms.big_journal import fill_journal

    patient = User.objects.create(email=f"patient{entries}@example.org", timezone="America/New_York")
    clinician = User.objects.create(email=f"clinician{entries}@example.org", role=Role.CLINICIAN)
    fill_journal(patient, entries=entries)
    share = share_with(clinician, patient=patient, kinds=list(Kind))
    own, shared, get = Journal(patient), Journal(patient, share), partial(visit, patient)
    largest = measures(own, own.today - timedelta(365), own.today)[:MOST_SHOWN]
    show = "".join(f"&show={measure.entry_id}" for measure in largest)

    yield "talk", get("/talk/"), PAGE_MS
    yield "journal", get("/journal/"), PAGE_MS
    yield "journal, last page", get(f"/journal/?page={entries}"), PAGE_MS
    yield "journal, search", get("/journal/", words="nausea lying"), PAGE_MS
    for key, label in RANGES.items():
        yield f"timeline, {label.lower()}", get(f"{own.url('timeline')}?range={key}"), PAGE_MS
    for key in ("90", "all"):
        yield f"timeline, {RANGES[key].lower()}, most chosen", get(f"{own.url('timeline')}?range={key}{show}"), PAGE_MS
    every_day = f"{own.url('timeline')}?range=all"
    yield "timeline, all, its largest chart", get(f"{every_day}&show={largest[0].entry_id}&charts=only"), PAGE_MS
    yield "timeline, all, without JavaScript", get(f"{every_day}&charts=now"), REPORT_MS
    yield "timeline, all, shared", visit(clinician, f"{shared.url('timeline')}?range=all"), PAGE_MS
    yield "calendar", get(own.url("calendar")), PAGE_MS
    yield "day", get(own.url("day", day=own.today - timedelta(2))), PAGE_MS
    yield "entries of one name", get(f"{own.url('entries')}?like={largest[0].entry_id}"), PAGE_MS
    yield "patterns", get(own.url("patterns")), REPORT_MS
    yield "summary PDF", lambda: render_pdf(build_summary(own, usual_choices(own)), "a4"), REPORT_MS


def visit(user: Any, address: str, **form: str) -> Callable[[], None]:
    browser = Client(headers={"host": "localhost"})
    browser.force_login(user)

    def load() -> None:
        response = browser.post(address, form) if form else browser.get(address)
        if response.status_code != 200:
            raise SystemExit(f"{address} answered {response.status_code}")

    return load


def timed(job: Callable[[], object]) -> tuple[float, float, int]:
    """Milliseconds on the clock and of this process's CPU, which differ on a busy machine, and the queries."""
    with CaptureQueriesContext(connection) as queries:
        start, cpu = time.perf_counter(), time.process_time()
        job()
        return (time.perf_counter() - start) * 1000, (time.process_time() - cpu) * 1000, len(queries)


def measure(rounds: int) -> bool:
    usual_queries = {name: timed(job)[2] for name, job, _ in jobs(ENTRIES // 10)}
    passed = True
    print(f"{'':34}{'median ms':>10}{'CPU':>9}{'limit':>7}{'queries':>9}")
    for name, job, limit in jobs(ENTRIES):
        times, cpu, counts = zip(*(timed(job) for _ in range(rounds)), strict=True)
        median = statistics.median(times)
        misses = ["too slow"] * (median > limit) + ["queries grow"] * (max(counts) > usual_queries[name] + OPTIONAL)
        print(f"{name:34}{median:10.0f}{statistics.median(cpu):9.0f}{limit:7}{max(counts):9}  {', '.join(misses)}")
        passed &= not misses
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with scratch_database():
        return 0 if measure(rounds) else 1


if __name__ == "__main__":
    sys.exit(main())
