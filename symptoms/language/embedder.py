"""Sentence vectors from MiniLM."""

import hashlib
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from symptoms.language.model_files import ModelFile, ModelUnavailable, derived_folder

Vectors = NDArray[np.float32]

MODEL = ModelFile("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9", "onnx/model_quantized.onnx")
TOKENIZER = ModelFile(MODEL.repo, MODEL.revision, "tokenizer.json")
DIMENSIONS = 384
MAX_TOKENS = 128


@cache
def _tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(TOKENIZER.fetch()))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


@cache
def _session() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1  # the other cores carry audio
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(MODEL.fetch()), options, providers=["CPUExecutionProvider"])


def embed(texts: Sequence[str]) -> Vectors:
    """One unit vector per text, from its first MAX_TOKENS tokens."""
    vectors = np.empty((len(texts), DIMENSIONS), dtype=np.float32)
    # One at a time: the model quantises over its whole input, so in a batch a vector depends on its neighbours.
    for row, text in enumerate(texts):
        ids = np.array([_tokenizer().encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = _session().run(None, inputs)[0][0].mean(axis=0)
        vectors[row] = mean / np.linalg.norm(mean)
    return vectors


def embed_once(texts: Sequence[str]) -> Vectors:
    """Like `embed`, but kept on disk. Only for fixed texts, never for a patient's words."""
    key = hashlib.sha256("\n".join([repr(MODEL), *texts]).encode()).hexdigest()[:16]
    path = derived_folder() / f"vectors-{key}.npy"
    if not path.exists():
        _store(embed(texts), path)
    return np.load(path)


def _store(vectors: Vectors, path: Path) -> None:
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            np.save(draft, vectors)
            draft.replace(path)
    except OSError as error:
        raise ModelUnavailable(
            f"Could not save vectors in {path.parent} ({error.strerror or error}). "
            "Check the free disk space, then start again."
        ) from error


def knows(word: str) -> bool:
    """Whether the word is among the model's whole words, which serve as a list of common English."""
    return _tokenizer().token_to_id(word) is not None
