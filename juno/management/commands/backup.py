from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from juno.backups.archive import BackupError
from juno.backups.services import back_up


class Command(BaseCommand):
    help = "Writes the database, waiting uploads and the secret key to one private file. Juno can go on serving."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="must not exist yet")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            back_up(path=file)
        except BackupError as error:
            raise CommandError(error) from error
        self.stdout.write(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB). It holds health data, unencrypted.")
