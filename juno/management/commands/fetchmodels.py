import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from symptoms.language import reader
from symptoms.language.model_files import ModelUnavailable
from voice.decisions import safety
from voice.engines.speech.models import speech_models


class Command(BaseCommand):
    help = "Downloads the local models (about 380 MB, once) and checks that they load."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        print("Loading the models. The first time, this downloads about 380 MB.", file=sys.stderr)
        try:
            speech_models()
            reader.warm_up()
            safety.warm_up()
        except ModelUnavailable as error:
            raise CommandError(error) from error
