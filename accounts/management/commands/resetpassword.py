from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser

from accounts.management.base import UserCommand
from accounts.services import password_reset_link


class Command(UserCommand):
    help = "Prints a link at which a person can choose a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--url",
            default=settings.PUBLIC_URL or "http://127.0.0.1:8000",
            help="Juno's address (default: %(default)s)",
        )

    def handle(self, *, email: str, url: str, **options: Any) -> None:
        user = self.find(email)
        if not user.is_active:
            raise CommandError(f"{user.email} is deactivated. An admin can activate the account again.")
        self.stderr.write(f"Give this link only to {user.email}. It works once, within three days.", style_func=str)
        self.stdout.write(password_reset_link(user=user, site=url))
