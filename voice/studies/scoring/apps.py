from importlib import import_module

from django.apps import AppConfig


class ScoringConfig(AppConfig):
    name = "voice.studies.scoring"

    def ready(self) -> None:
        import_module("voice.studies.scoring.receivers")
