from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RehearsalConfig(AppConfig):
    name = "voice.calls.rehearsal"
    verbose_name = _("Hosted models in rehearsals")

    def ready(self) -> None:
        import_module("voice.calls.rehearsal.admin")  # before the URLs are read
