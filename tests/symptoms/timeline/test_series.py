from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from symptoms.models import Entry
from symptoms.timeline.local_day import LocalDay


@pytest.mark.parametrize("name", ["America/New_York", "America/Santiago", "Australia/Lord_Howe", "Pacific/Apia", "UTC"])
def test_the_database_agrees_with_python_on_either_side_of_every_midnight(patient, name):
    zone = ZoneInfo(name)
    midnights = [datetime.fromordinal(date(2011, 3, 1).toordinal() + n).replace(tzinfo=zone) for n in range(310)]
    moments = [midnight.astimezone(UTC) - timedelta(microseconds=n) for midnight in midnights for n in (0, 1)]
    Entry.kept.bulk_create(Entry(owner=patient, at=moment) for moment in moments)

    found = dict(patient.entries.values_list("at", LocalDay("at", zone)))

    assert found == {moment: moment.astimezone(zone).toordinal() for moment in moments}
