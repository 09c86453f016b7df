from typing import Any

from django.core.management.base import CommandError

from accounts.management.base import UserCommand
from accounts.two_factor import services


class Command(UserCommand):
    help = "Removes a person's second factor and recovery codes, and signs them out everywhere."

    def handle(self, *, email: str, **options: Any) -> None:
        user = self.find(email)
        if not services.is_on(user):
            raise CommandError(f"{user.email} has no second factor. For a forgotten password, use resetpassword.")
        services.reset(user=user)
        self.stdout.write(f"{user.email} is signed out, and can sign in with their password alone.")
        if services.is_required(user):
            self.stdout.write("Juno will then have them set up a new second factor.")
        if user.api_tokens.exists():
            self.stdout.write(f"Their API tokens still work. To end them: juno revoketokens {user.email}")
