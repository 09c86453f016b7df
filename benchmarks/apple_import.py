"""How much time and memory an Apple Health export takes to import, and how they grow with its size.

    python -m benchmarks.apple_import [--megabytes N] [--xml]

The export is invented: a watch and a phone worn every day, listed type by type as the Health app lists them. A larger
one covers more days. The command imports a quarter, a half and all of it, each into a fresh SQLite file, start-up
included. Sizes are of the XML, which is zipped unless --xml is given.
"""

import argparse
import random
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from benchmarks.csv_import import EMAIL, ask, timed
from tests.server import Installation

MEGABYTES, MOST_MEMORY = 1000, 300
MOST_GROWTH = 1.25  # of the time for each further megabyte, from the second quarter of the file to its second half
ZONE = ZoneInfo("America/New_York")
HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE HealthData [
<!ELEMENT HealthData (ExportDate,Me,(Record|Correlation|Workout|ActivitySummary)*)>
]>
<HealthData locale="en_US">
"""
DEVICE = (
    'sourceName="Sam’s {0}" sourceVersion="10.1" device="&lt;&lt;HKDevice: 0x281a01c20&gt;, name:{0}, '
    'manufacturer:Apple Inc., model:{1}, hardware:{1}14,2, software:10.1&gt;"'
)
WATCH, PHONE = DEVICE.format("Apple Watch", "Watch"), DEVICE.format("iPhone", "iPhone")
MOTION = '  <MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="0"/>\n'
BEAT = '   <InstantaneousBeatsPerMinute bpm="71" time="7:40:01.25 AM"/>\n'
BEATS = f"  <HeartRateVariabilityMetadataList>\n{BEAT * 60}  </HeartRateVariabilityMetadataList>\n"
STAGES = [f"HKCategoryValueSleepAnalysis{stage}" for stage in ("AsleepCore", "AsleepDeep", "AsleepREM", "Awake")]
GRADES = [f"HKCategoryValueSeverity{grade}" for grade in ("NotPresent", "Mild", "Moderate", "Severe")]

# Each type's source, unit, values, children, and the minutes of the day at which it starts, with how long it lasts.
SERIES = (
    ("HeartRate", WATCH, "count/min", range(55, 150), MOTION, range(0, 1440, 3), 0),
    ("StepCount", WATCH, "count", range(5, 120), "", range(480, 1320, 12), 8),
    ("StepCount", PHONE, "count", range(5, 120), "", range(485, 1320, 20), 10),
    ("DistanceWalkingRunning", WATCH, "km", (0.02, 0.05), "", range(480, 1320, 12), 8),
    ("BasalEnergyBurned", WATCH, "kcal", range(14, 18), "", range(0, 1440, 15), 15),
    ("ActiveEnergyBurned", WATCH, "kcal", (0.2, 0.5, 1.4), "", range(420, 1380, 2), 1),
    ("OxygenSaturation", WATCH, "%", (0.95, 0.97, 0.99), "", range(0, 1440, 90), 0),
    ("RespiratoryRate", WATCH, "count/min", range(12, 19), "", range(0, 420, 12), 0),
    ("RestingHeartRate", WATCH, "count/min", range(58, 75), "", (1,), 1400),
    ("HeartRateVariabilitySDNN", WATCH, "ms", range(18, 60), BEATS, range(0, 1440, 240), 1),
    ("SleepAnalysis", WATCH, "", STAGES, "", range(-60, 420, 20), 20),
    ("SleepAnalysis", PHONE, "", ("HKCategoryValueSleepAnalysisInBed",), "", (-90,), 520),
    ("Fatigue", 'sourceName="Health"', "", GRADES, "", (600, 1200), 0),
)


def records(days: int) -> Iterator[bytes]:
    """A day of one type at a time."""
    chance, today = random.Random(1), datetime.now(ZONE).date()
    for name, source, unit, values, children, starts, minutes in SERIES:
        kind = f'QuantityTypeIdentifier{name}" unit="{unit}' if unit else f"CategoryTypeIdentifier{name}"
        ending = f">\n{children} </Record>" if children else "/>"
        for ago in range(days + 1, 1, -1):
            midnight, lines = datetime.combine(today - timedelta(ago), time()), []
            for minute in starts:
                start, end = (f"{midnight + timedelta(minutes=each)} -0500" for each in (minute, minute + minutes))
                when = f'creationDate="{end}" startDate="{start}" endDate="{end}"'
                lines.append(f' <Record type="HK{kind}" {source} {when} value="{chance.choice(values)}"{ending}\n')
            yield "".join(lines).encode()


def write_export(path: Path, megabytes: float, *, zipped: bool) -> int:
    """Returns how many days it covers."""
    days = max(1, round(megabytes * 1e6 / sum(map(len, records(1)))))
    with ExitStack() as stack:
        if zipped:
            archive = stack.enter_context(zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1))
            file = stack.enter_context(archive.open("apple_health_export/export.xml", "w", force_zip64=True))
        else:
            file = stack.enter_context(path.open("wb"))
        file.write(HEAD.encode())
        file.writelines(records(days))
        file.write(b"</HealthData>\n")
    return days


def measure(megabytes: float, *, zipped: bool) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder, Installation(Path(folder)) as juno:
        days = write_export(path := Path(folder) / "export", megabytes, zipped=zipped)
        juno.run("adduser", EMAIL, "--token", "--timezone", ZONE.key)
        seconds, _cpu_seconds, memory = timed(juno, str(path))
        if (found := ask(juno, "SELECT count(*) FROM symptoms_entry WHERE name = 'steps'")) != days:
            sys.exit(f"The journal has steps for {found} days, not {days}.")
        entries = ask(juno, "SELECT count(*) FROM symptoms_entry")
    print(f"{megabytes:>7,.0f} MB, {days:,} days: {entries:,} entries in {seconds:.1f} s and {memory:.0f} MB")
    return seconds, memory


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=MEGABYTES, help="of the largest export")
    parser.add_argument("--xml", action="store_true", help="import the XML alone, with no zip around it")
    options = parser.parse_args()
    results = [measure(options.megabytes / part, zipped=not options.xml) for part in (4, 2, 1)]
    seconds, memory = zip(*results, strict=True)
    growth = (seconds[2] - seconds[1]) / 2 / (seconds[1] - seconds[0])
    print(f"Target {MOST_MEMORY} MB. A later megabyte takes {growth:.2f} times an earlier one (target {MOST_GROWTH})")
    return 0 if max(memory) <= MOST_MEMORY and growth <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
