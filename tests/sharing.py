from datetime import timedelta

from django.utils import timezone

from accounts.sharing import services
from symptoms.language.reports import Kind


def invitation(patient, **choices):
    """A share and its secret: by default for a clinician, with every kind and day, and no words."""
    usual = {
        "relation": "clinician",
        "label": "Dr Okafor",
        "patient_name": "Robin Ash",
        "kinds": [kind.value for kind in Kind],
        "expires_at": timezone.now() + timedelta(days=90),
    }
    return services.invite(patient=patient, **usual | choices)


def share_with(reader, *, patient, **choices):
    share, _ = invitation(patient, **choices)
    services.accept(share=share, reader=reader)
    return share
