from datetime import date, timedelta

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from symptoms.language.reports import Kind
from symptoms.models import Entry
from symptoms.standing.models import StandTest
from symptoms.standing.protocol import Ending, Gap, Result, result_of
from symptoms.viewing import Journal

GAP_LABELS = {
    Gap.ENDED_EARLY: _("it ended early"),
    Gap.UNSETTLED: _("the lying pulse had not settled"),
    Gap.MISSING_MINUTES: _("some minutes have no reading"),
    Gap.NO_PRESSURE: _("blood pressure was not taken both lying and standing"),
}


def stand_tests(journal: Journal, since: date = date.min, until: date = date.max) -> QuerySet[StandTest]:
    """Newest first, without any that ended before its first reading."""
    tests = journal.patient.stand_tests.filter(journal.during("started_at", since, until)).exclude(readings=None)
    return tests.prefetch_related("readings") if journal.allows(Kind.VITAL) else tests.none()


def doses_before(journal: Journal, test: StandTest) -> QuerySet[Entry]:
    """In the 24 hours before it, as they can change the numbers."""
    doses = journal.entries().filter(kind=Kind.MEDICATION, present=True, habitual=False)
    return doses.filter(at__range=(test.started_at - timedelta(days=1), test.started_at))[:30]


def result(test: StandTest) -> Result:
    return result_of([reading.as_reading() for reading in test.readings.all()], Ending(test.ending))
