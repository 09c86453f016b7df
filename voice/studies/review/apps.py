from importlib import import_module

from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "voice.studies.review"

    def ready(self) -> None:
        import_module("voice.studies.review.receivers")
