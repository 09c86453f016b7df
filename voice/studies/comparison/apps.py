from importlib import import_module

from django.apps import AppConfig


class ComparisonConfig(AppConfig):
    name = "voice.studies.comparison"

    def ready(self) -> None:
        import_module("voice.studies.comparison.receivers")
