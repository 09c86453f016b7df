import gc
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError

from juno import database, embedded
from juno.garbage import keep_what_is_loaded
from juno.heap import return_freed_memory


class Command(BaseCommand):
    help = "Migrates, fetches the models and runs all of Juno in one process."
    requires_system_checks = []  # they load every page, so they wait until the port is claimed

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError("--port must be between 0 and 65535.")
        listener = embedded.reserve(host, port)
        names = embedded.host_names(host, listener)
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *names]
        shown = "localhost" if host in ("0.0.0.0", "::") else names[0]
        address = settings.PUBLIC_URL or f"http://{shown}:{listener.getsockname()[1]}"

        def announce() -> None:
            keep_what_is_loaded()
            gc.enable()
            self.stdout.write(f"Juno is ready at {address}  (Ctrl-C stops it)")
            self.stdout.flush()

        return_freed_memory()  # before a download starts threads
        try:
            database.migrate()
            gc.disable()  # what is loaded from here on stays, so there is nothing to collect
            self.check()
            call_command("fetchmodels", essential=True)
            embedded.serve(listener, announce)
        except OperationalError as error:
            raise CommandError(f"Cannot use the database: {str(error).splitlines()[0]}") from error
        except KeyboardInterrupt:
            raise SystemExit(130) from None
