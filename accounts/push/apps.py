from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out


class PushConfig(AppConfig):
    name = "accounts.push"

    def ready(self) -> None:
        from accounts.push.views import forget_this_device

        user_logged_out.connect(forget_this_device)
