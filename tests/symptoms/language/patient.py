from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from symptoms.language.reader import read
from symptoms.language.reports import Context

ZONE = ZoneInfo("America/New_York")
WEDNESDAY = datetime(2026, 3, 11, 15, tzinfo=ZONE)


def hear(text, *, now=WEDNESDAY, **context):
    return read(text, Context(now=now, **context))


def only(text, **context):
    (report,) = hear(text, **context).reports
    return report


def names(text, **context):
    return [report.name if report.present else f"no {report.name}" for report in hear(text, **context).reports]


def after(text, question="Saved."):
    """The context once `text` has been saved, with ids "0", "1" and so on."""
    saved = tuple(replace(report, entry_id=str(index)) for index, report in enumerate(hear(text).reports))
    return {"recent": saved, "focus": tuple(report.entry_id for report in saved), "question": question}
