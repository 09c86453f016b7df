from typing import Any

from accounts.management.base import UserCommand
from accounts.tokens import revoke_tokens


class Command(UserCommand):
    help = "Revokes all of a person's API tokens."

    def handle(self, *, email: str, **options: Any) -> None:
        self.stdout.write(f"Tokens revoked: {revoke_tokens(user=self.find(email))}")
