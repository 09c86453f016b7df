from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ProvidersConfig(AppConfig):
    name = "voice.providers"
    verbose_name = _("Hosted models")

    def ready(self) -> None:
        import_module("voice.providers.admin")  # before the URLs are read; Juno's admin site discovers nothing
