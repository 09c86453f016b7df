from dataclasses import asdict
from datetime import datetime
from uuid import UUID

from accounts.models import User
from symptoms.standing.models import StandReading, StandTest
from symptoms.standing.protocol import Ending, Method, Reading


def start_test(*, owner: User, test_id: UUID, method: Method, at: datetime) -> StandTest:
    return owner.stand_tests.get_or_create(pk=test_id, defaults={"method": method, "started_at": at})[0]


def record_reading(*, owner: User, test_id: UUID, reading: Reading) -> None:
    """A second reading for the same minute corrects the first."""
    test, values = owner.stand_tests.get(pk=test_id), asdict(reading)
    StandReading(test=test, **values).clean_fields()
    test.readings.update_or_create(standing=reading.standing, minute=reading.minute, defaults=values)


def end_test(*, owner: User, test_id: UUID, ending: Ending) -> None:
    owner.stand_tests.filter(pk=test_id).update(ending=ending)


def delete_test(*, test: StandTest) -> None:
    test.delete()
