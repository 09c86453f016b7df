import sys
from getpass import getpass
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from accounts.models import Role
from accounts.services import OPENAI, add_user, give_consent
from accounts.tokens import issue_token


class Command(BaseCommand):
    help = "Adds a person. Asks for their password, or reads it from standard input, unless --token is given."
    requires_migrations_checks = True
    requires_system_checks = ()  # they would load every page, and the speech libraries behind them

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")
        parser.add_argument("--role", choices=Role.values, default=Role.PATIENT.value)
        parser.add_argument("--timezone", default="UTC", metavar="TZ", help="such as Europe/London (default: UTC)")
        parser.add_argument("--country", default="", metavar="CODE", help="such as GB (default: from the time zone)")
        parser.add_argument("--allow-hosted", action="store_true", help="record their consent to hosted models")
        parser.add_argument("--token", action="store_true", help="print an API token, and set no password")

    def handle(self, *, email: str, role: str, timezone: str, country: str, **options: Any) -> None:
        password = None if options["token"] else _read_password()
        try:
            with transaction.atomic():
                user = add_user(email=email, role=role, timezone=timezone, country=country.upper(), password=password)
                if options["allow_hosted"]:
                    give_consent(user=user, provider=OPENAI)
                token = options["token"] and issue_token(user=user, name="juno adduser")
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        self.stdout.write(f"Added {user.email} ({user.role}).")
        if token:
            self.stdout.write(token)


def _read_password() -> str:
    password = getpass() if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
    if not password:
        raise CommandError("No password was given. Type one, pipe one in, or use --token.")
    return password
