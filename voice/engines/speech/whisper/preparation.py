"""Gets Whisper ready on first use, or says what stopped it."""

import multiprocessing
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path

from symptoms.language.model_files import ModelUnavailable
from voice.engines.speech.whisper.files import REPO, model_folder


def converted_model() -> Path:
    """Its folder, fetched and converted if need be. Raises `ModelUnavailable`."""
    folder = model_folder()
    try:
        if not folder.exists():
            # Converting takes most of a gigabyte, which only a process of its own gives back.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                process.submit(_convert).result()
    except OSError as error:
        raise ModelUnavailable(
            f"Could not convert the model {REPO} ({error.strerror or error}). "
            f"It needs 150 MB in {folder.parent}. Check the free disk space, then start again."
        ) from error
    except BrokenExecutor as error:
        raise ModelUnavailable(
            f"Could not convert the model {REPO} (its process was killed). "
            "Check that a gigabyte of memory is free, then start again."
        ) from error
    return folder


def _convert() -> None:
    from voice.engines.speech.whisper.conversion import convert  # the server has no other use for the onnx package

    convert()
