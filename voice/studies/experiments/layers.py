"""Settings stack from the installation's defaults, through a kind of call's, to a variant."""

from voice.studies.experiments.models import Layer
from voice.thread.call_settings import CallSettings

INSTALLATION = ""
_STANDING = Layer.objects.filter(undone_at=None).order_by("pk").values_list("kind", "settings_json")


def layer_of(kind: str) -> CallSettings:
    latest = Layer.objects.filter(kind=kind, undone_at=None).first()
    return latest.settings if latest else CallSettings()


def defaults_for(kind: str) -> CallSettings:
    """In one query, since a call is waiting."""
    latest = dict(_STANDING.all())
    return CallSettings.model_validate(latest.get(INSTALLATION, {}) | latest.get(kind, {}))
