"""Small Apple Health exports, made to order."""

import io
import zipfile
from pathlib import Path
from zoneinfo import ZoneInfo

from symptoms.exchange.findings import Found, Skipped

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE = (SAMPLES / "apple_export.xml").read_bytes()
NEW_YORK = ZoneInfo("America/New_York")
WATCH, PHONE = "Sam’s Apple\u00a0Watch", "Sam’s iPhone"
BY_HAND = {"HKWasUserEntered": "1"}


def moment(when):
    """From "07:40" on 12 November 2024, or "13 07:40" on another day of that month. Anything longer stays as it is."""
    return when if len(when) > len("13 07:40") else f"2024-11-{when[:-6] or 12} {when[-5:]}:00 -0500"


def record(name, value, start="08:00", end=None, *, unit="", source=WATCH, marks=None, device=""):
    kind = f'QuantityTypeIdentifier{name}" unit="{unit}' if unit else f"CategoryTypeIdentifier{name}"
    children = "".join(f'<MetadataEntry key="{key}" value="{mark}"/>' for key, mark in (marks or {}).items())
    when = f'startDate="{moment(start)}" endDate="{moment(end or start)}"'
    origin = f'sourceName="{source}"' + (f' device="{device}"' if device else "")
    return f'<Record type="HK{kind}" {origin} {when} value="{value}">{children}</Record>'


def pulse(value, start="08:00", **details):
    return record("HeartRate", value, start, unit="count/min", **details)


def steps(count, start, end, source=WATCH, **details):
    return record("StepCount", count, start, end, unit="count", source=source, **details)


def sleep(stage, start, end, source=WATCH):
    return record("SleepAnalysis", f"HKCategoryValueSleepAnalysis{stage}", start, end, source=source)


def export(*records, dtd=""):
    """Its first record is on line 4."""
    head = ['<?xml version="1.0" encoding="UTF-8"?>', f"<!DOCTYPE HealthData [{dtd}]>", '<HealthData locale="en_US">']
    return "\n".join([*head, *records, "</HealthData>", ""]).encode()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


class Contents:
    def __init__(self, findings):
        findings = list(findings)
        self.reports = [each.report for each in findings if isinstance(each, Found)]
        self.skipped = [(each.reason, each.count) for each in findings if isinstance(each, Skipped)]

    def named(self, name):
        return [report for report in self.reports if report.name == name]

    def values(self, name):
        return [report.value for report in self.named(name)]

    def by_day(self, name):
        return {report.at.day: report.value for report in self.named(name)}
