from datetime import datetime

from accounts.models import User
from symptoms.alerts.models import SafetyAlert


def record_alert(*, owner: User, at: datetime, concern: str, source_key: str) -> SafetyAlert:
    """A `source_key` that was used before gives that alert back as it is."""
    return owner.alerts.get_or_create(source_key=source_key, defaults={"at": at, "concern": concern})[0]


def retract_alert(*, owner: User, source_key: str) -> None:
    """For one raised on half a sentence, whose other half showed that there was no emergency."""
    owner.alerts.filter(source_key=source_key).delete()
