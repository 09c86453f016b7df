"""Whisper's published files, and the folder that they are converted into."""

from pathlib import Path

from symptoms.language.model_files import ModelFile, derived_folder

REPO, REVISION = "openai/whisper-base.en", "911407f4214e0e1d82085af863093ec0b66f9cd6"
CONVERSION = 1  # raise it with any change to the graphs, so that installations make them again
ENCODER, DECODER, SILENCE = "encoder.onnx", "decoder.onnx", "silence.npy"


def source_file(name: str) -> Path:
    return ModelFile(REPO, REVISION, name).fetch()


def model_folder() -> Path:
    return derived_folder() / f"whisper-base.en-{REVISION[:8]}-onnx{CONVERSION}"
