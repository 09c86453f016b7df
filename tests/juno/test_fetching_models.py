import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import pytest
from django.core.management import CommandError, call_command

from juno.management.commands import fetchmodels
from symptoms.language import embedder
from symptoms.language.model_files import ModelUnavailable
from voice.engines.speech.whisper import conversion, files, preparation

FULL_DISK = OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty one, for a `fetchmodels` that prepares only Whisper, and does so in this process."""
    monkeypatch.setattr(files, "derived_folder", lambda: tmp_path)
    monkeypatch.setattr(preparation, "ProcessPoolExecutor", lambda *_: ThreadPoolExecutor(1))
    monkeypatch.setattr(fetchmodels, "speech_models", preparation.converted_model)
    monkeypatch.setattr(fetchmodels, "_load_language_models", lambda: None)
    return tmp_path


def writes_the_encoder(folder):
    (folder / files.ENCODER).write_text("whole")


def folders_in(cache):
    return [path for path in cache.iterdir() if path.is_dir()]


@pytest.mark.parametrize(("failure", "cause"), [(FULL_DISK, "No space left"), (BrokenProcessPool(), "memory")])
def test_a_failed_conversion_names_its_cause_and_leaves_no_folder(cache, monkeypatch, failure, cause):
    def fails_halfway(folder):
        writes_the_encoder(folder)
        raise failure

    monkeypatch.setattr(conversion, "_write_model", fails_halfway)
    with pytest.raises(CommandError, match=f"Could not convert.*{cause}"):
        call_command("fetchmodels", essential=True)

    assert folders_in(cache) == []


def test_the_draft_of_a_killed_conversion_is_written_over(cache, monkeypatch):
    draft = cache / f"{files.model_folder().name}.draft"
    draft.mkdir()
    (draft / files.ENCODER).write_text("half")
    monkeypatch.setattr(conversion, "_write_model", writes_the_encoder)

    call_command("fetchmodels", essential=True)

    assert folders_in(cache) == [files.model_folder()]
    assert (files.model_folder() / files.ENCODER).read_text() == "whole"


def test_a_full_disk_is_named_when_the_language_models_meet_it(cache, monkeypatch):
    def stores_vectors():
        raise FULL_DISK

    monkeypatch.setattr(conversion, "_write_model", writes_the_encoder)
    monkeypatch.setattr(fetchmodels, "_load_language_models", stores_vectors)
    with pytest.raises(CommandError, match="No space left"):
        call_command("fetchmodels", essential=True)


def test_vectors_that_do_not_fit_on_the_disk_name_their_folder_and_leave_nothing(tmp_path, monkeypatch):
    def fails_halfway(draft, _vectors):
        draft.write_text("half")
        raise FULL_DISK

    monkeypatch.setattr(embedder, "derived_folder", lambda: tmp_path)
    monkeypatch.setattr(embedder.np, "save", fails_halfway)
    with pytest.raises(ModelUnavailable, match=f"{tmp_path} .No space left"):
        embedder.embed_once(["a headache"])

    assert list(tmp_path.iterdir()) == []


def test_onnx_runtime_keeps_no_device_id_or_events_to_send_to_its_maker(tmp_path):
    fresh = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", "import juno, onnxruntime"], env=fresh, check=True)
    assert list(tmp_path.iterdir()) == []
