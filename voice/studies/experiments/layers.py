"""Settings stack from the installation's defaults, through a kind of call's, to a variant."""

from voice.studies.experiments.models import Layer
from voice.thread.call_settings import CallSettings

INSTALLATION = ""


def layer_of(kind: str) -> CallSettings:
    latest = Layer.objects.filter(kind=kind, undone_at=None).first()
    return latest.settings if latest else CallSettings()


def defaults_for(kind: str) -> CallSettings:
    """In one query, since a call is waiting."""
    standing = Layer.objects.filter(undone_at=None).order_by("pk")
    latest = dict(standing.values_list("kind", "settings_json"))
    return CallSettings.model_validate(latest.get(INSTALLATION, {}) | latest.get(kind, {}))
