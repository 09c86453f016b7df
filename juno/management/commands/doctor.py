from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from juno import checkups
from voice.providers.catalogue import configured_services, setup_problems


class Command(BaseCommand):
    help = "Tries the database, the queue, the local models and each hosted provider, with invented words only."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.failed: list[str] = []
        has_database = self.examine("Database", checkups.check_database)
        self.examine("Queue", checkups.check_queue)
        self.examine("Local models", checkups.check_models)
        if has_database:
            self.examine_providers()
        else:
            self.report("skip", "Providers", "Their settings are in the database.")
        if self.failed:
            raise CommandError(f"Needs fixing: {'; '.join(self.failed)}.")

    def examine_providers(self) -> None:
        for problem in setup_problems():
            self.report("FAIL", "Provider settings", problem)
        if not settings.OPENAI_API_KEY:
            self.report("skip", "OpenAI", "OPENAI_API_KEY is not set, so calls use the local voice and decider.")
        elif settings.JUNO_ENGINE == "cascade":
            self.report("skip", "GPT-Live", "JUNO_ENGINE=cascade keeps calls in the local voice.")
        for service in configured_services():
            self.examine(service.title, partial(checkups.check_provider, service))

    def examine(self, name: str, checkup: Callable[[], str]) -> bool:
        try:
            self.report("ok", name, checkup())
        except checkups.Ailment as ailment:
            self.report("FAIL", name, str(ailment))
        return name not in self.failed

    def report(self, verdict: str, name: str, finding: str) -> None:
        if verdict == "FAIL":
            self.failed.append(name)
        # A finding can quote a model, whose words must not move the terminal's cursor.
        printable = "".join(character if character.isprintable() else " " for character in finding)
        self.stdout.write(f"{verdict:<5} {name}: {printable}")
        self.stdout.flush()
