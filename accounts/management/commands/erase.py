import sys
from typing import Any

from django.core.management.base import CommandError, CommandParser

from accounts.erasure.services import erase
from accounts.management.base import UserCommand
from accounts.models import User


class Command(UserCommand):
    help = "Deletes a person's account and everything that Juno holds about them. This can't be undone."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--yes", action="store_true", help="don't ask for the email a second time")

    def handle(self, *, email: str, yes: bool, **options: Any) -> None:
        person = self.find(email)
        if not (yes or person.erasing_at):
            self._confirm(person)
        self.stdout.write(f"Erased {person.email}. Rows deleted or unlinked: {erase(person=person):,}")

    def _confirm(self, person: User) -> None:
        self.stderr.write(f"This deletes the {person.role} {person.email} and all of their data, for good.", str)
        self.stderr.write("Type the email again to go on: ", str, ending="")
        self.stderr.flush()
        if sys.stdin.readline().strip().lower() != person.email:
            raise CommandError("That isn't the same email, so nothing was deleted. In a script, pass --yes.")
