from datetime import timedelta

import pytest

from symptoms.language.reports import Kind, Report
from tests.symptoms.language.patient import WEDNESDAY, hear

NAUSEA = tuple(
    Report(kind=Kind.SYMPTOM, name="nausea", at=WEDNESDAY - timedelta(days), entry_id=f"{days} days ago")
    for days in (35, 0, 2)
)


@pytest.mark.parametrize(
    ("text", "retracted"),
    [
        ("delete yesterday's nausea", ()),
        ("remove the nausea from yesterday", ()),
        ("delete today's nausea", ("0 days ago",)),
        ("delete the nausea on Monday", ("2 days ago",)),
    ],
)
def test_a_deletion_that_names_a_day_reaches_no_other_day(text, retracted):
    reading = hear(text, recent=NAUSEA)
    assert reading.retracted == retracted
    assert [report for report in reading.reports if report.kind is not Kind.NOTE] == []
