from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from juno.backups.archive import BackupError
from juno.backups.services import restore

UNDONE = (
    "Whatever was deleted, revoked or withdrawn since then is back, including shares, tokens, consents and old "
    "passwords. Tell the people who use this Juno."
)
KEY_REPLACED = "The secret key is now the backup's. If Juno is running, restart it."
KEY_DIFFERS = (
    "The backup was made with another secret key. Set JUNO_SECRET_KEY to that one, or everyone is signed out, "
    "and whatever else was made with it stops working."
)


class Command(BaseCommand):
    help = "Puts back what juno backup wrote, all or nothing. Juno can go on serving."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--replace", action="store_true", help="Lose the data that is here now.")

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        try:
            restored = restore(path=file, replace=replace)
        except BackupError as error:
            raise CommandError(error) from error
        self.stdout.write(f"Restored the backup of {restored.made_at:%Y-%m-%d %H:%M %Z}.")
        if restored.erased_again:
            self.stdout.write(f"Accounts erased since then, and now erased again: {restored.erased_again}.")
        warnings = {UNDONE: True, KEY_REPLACED: restored.key_replaced, KEY_DIFFERS: restored.key_differs}
        for warning in filter(warnings.get, warnings):
            self.stderr.write(warning, self.style.WARNING)
