from importlib import import_module

from django.apps import AppConfig


class RehearsalConfig(AppConfig):
    name = "voice.calls.rehearsal"

    def ready(self) -> None:
        import_module("voice.calls.rehearsal.admin")  # before the URLs are read
