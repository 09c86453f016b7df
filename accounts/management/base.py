from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.models import User


class UserCommand(BaseCommand):
    """A command about one person, who is named by their email."""

    requires_migrations_checks = True
    requires_system_checks = ()  # they would load every page, and the speech libraries behind them

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def find(self, email: str) -> User:
        user = User.objects.filter(email=email.strip().lower()).first()
        if user is None:
            raise CommandError(f"Nobody here has the email {email}.")
        return user
