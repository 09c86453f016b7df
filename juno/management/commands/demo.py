from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from juno.demo.people import EMAILS, make_demo

WARNING = (
    "Warning: the demo includes a real admin, who can manage every account here. "
    "Where real people use this Juno, deactivate it when you have finished."
)


class Command(BaseCommand):
    help = "Makes an invented patient with six months of history, a clinician and an admin, replacing any earlier demo."
    requires_migrations_checks = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--timezone", default="Europe/London", metavar="TZ", help="(default: Europe/London)")

    def handle(self, *, timezone: str, **options: Any) -> None:
        try:
            passwords = make_demo(timezone=timezone)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        self.stdout.write("These people and their records are invented. Start Juno, and sign in as one of them:\n\n")
        for role, password in passwords.items():
            self.stdout.write(f"  {role:<10} {EMAILS[role]:<27} {password}")
        self.stderr.write(f"\n{WARNING}", self.style.WARNING)
