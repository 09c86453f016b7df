from datetime import date

from django.db.models import Q, QuerySet

from symptoms.alerts.models import SafetyAlert
from symptoms.language.reports import Kind
from symptoms.viewing import Journal

# Alerts go with symptoms. These would also give away something of another kind, so they need that kind too.
ALSO_NEEDS = {
    "self_harm": (Kind.MOOD,),
    "overdose": (Kind.MOOD, Kind.MEDICATION),
    "extra_dose": (Kind.MEDICATION,),
}


def alerts(journal: Journal, since: date = date.min, until: date = date.max) -> QuerySet[SafetyAlert]:
    """Newest first. Each has `at` and a plain `label`."""
    return SafetyAlert.objects.filter(visible(journal, since, until))


def visible(journal: Journal, since: date, until: date) -> Q:
    """The filter behind `alerts`, for reading several journals in one query."""
    if not journal.allows(Kind.SYMPTOM):
        return Q(pk__in=[])
    withheld = [concern for concern, kinds in ALSO_NEEDS.items() if not all(map(journal.allows, kinds))]
    return Q(owner=journal.patient) & journal.during("at", since, until) & ~Q(concern__in=withheld)
