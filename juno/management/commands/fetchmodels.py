import sys
from multiprocessing.pool import ThreadPool
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from symptoms.language import reader
from symptoms.language.model_files import ModelUnavailable
from voice.calls.rehearsal.script.parts import DOCTORS_LOCAL_VOICE
from voice.decisions import safety
from voice.engines.speech.models import speech_models
from voice.engines.speech.piper import fetch_voice


class Command(BaseCommand):
    help = "Downloads the local models (about 380 MB, once) and checks that they load."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--essential", action="store_true", help="Leave the practice doctor's voice (60 MB) to the first rehearsal."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        print("Loading the models. The first time, this downloads about 380 MB.", file=sys.stderr)
        try:
            _load_models()
        except ModelUnavailable as error:
            raise CommandError(error) from error
        except OSError as error:
            cause = f"{error.strerror}: {error.filename}" if error.filename else error.strerror or error
            raise CommandError(
                f"Could not store the models ({cause}). Check the free disk space, then start again."
            ) from error
        if not options["essential"]:
            _fetch_the_doctors_voice()


def _load_models() -> None:
    with ThreadPool(1) as other_core:  # unlike an executor, it doesn't make Ctrl-C wait for a download
        language = other_core.apply_async(_load_language_models)
        try:
            speech_models()
        except Exception:
            language.wait()  # Python aborts if it exits while a thread is running a model
            raise
        language.get()


def _load_language_models() -> None:
    reader.warm_up()
    safety.warm_up()


def _fetch_the_doctors_voice() -> None:
    try:
        fetch_voice(DOCTORS_LOCAL_VOICE)
    except ModelUnavailable as error:
        print(f"Juno's own voice will play the practice doctor for now. {error}", file=sys.stderr)
