"""Settings stack from the installation's defaults, through a kind of call's, to a variant."""

from voice.studies.experiments.models import Layer
from voice.thread.call_settings import CallSettings

INSTALLATION = ""


def layer_of(kind: str) -> CallSettings:
    latest = Layer.objects.filter(kind=kind, undone_at=None).first()
    return latest.settings if latest else CallSettings()


def defaults_for(kind: str) -> CallSettings:
    return layer_of(kind).over(layer_of(INSTALLATION))
