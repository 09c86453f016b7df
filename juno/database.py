from django.conf import settings
from django.core.management import call_command, get_commands, load_command_class
from filelock import FileLock


def migrate() -> None:
    with FileLock(settings.DATA_DIR / "migrate.lock"):
        call_command("migrate", interactive=False, verbosity=0)


def prepare_for(command: str) -> None:
    """An embedded installation has no operator to migrate it, so a command that needs the tables makes them."""
    app = get_commands().get(command)
    if settings.EMBEDDED and app and load_command_class(app, command).requires_migrations_checks:
        migrate()
