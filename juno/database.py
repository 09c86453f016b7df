from django.apps import apps
from django.conf import settings
from django.core.management import call_command, get_commands, load_command_class
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from filelock import FileLock


def migrate() -> None:
    with FileLock(settings.DATA_DIR / "migrate.lock"):
        if connection.vendor == "sqlite" and not connection.introspection.table_names():
            _create_tables()
        call_command("migrate", interactive=False, verbosity=0)


def prepare_for(command: str) -> None:
    """An embedded installation has no operator to migrate it, so a command that needs the tables makes them."""
    app = get_commands().get(command)
    if settings.EMBEDDED and app and load_command_class(app, command).requires_migrations_checks:
        migrate()


def _create_tables() -> None:
    """Straight from the models, in one transaction: replaying every migration would double the first start.

    tests/juno/test_database.py holds the result equal to what the migrations make.
    """
    applied = MigrationRecorder.Migration
    models: list[type[Model]] = [*apps.get_models(), applied]
    with connection.schema_editor() as editor:
        for model in models:
            if model._meta.can_migrate(connection):
                editor.create_model(model)
        migrations = MigrationLoader(None).disk_migrations
        applied.objects.bulk_create(applied(app=app, name=name) for app, name in migrations)
