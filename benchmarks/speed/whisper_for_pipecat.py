"""Turns Whisper's published weights into the int8 CTranslate2 model that Pipecat's recogniser takes."""

import json
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from filelock import FileLock
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from symptoms.language.model_files import derived_folder
from voice.engines.speech.whisper.files import REVISION, source_file


def model_folder() -> Path:
    return derived_folder() / f"whisper-base.en-{REVISION[:8]}-int8"


def convert() -> None:
    """The folder appears only once it is whole, so an interruption leaves nothing half made."""
    folder = model_folder()
    with FileLock(f"{folder}.lock"):
        if folder.exists():
            return
        spec = _specification()
        spec.validate()
        spec.optimize(quantization="int8")
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, "model")
            draft.mkdir()
            spec.save(str(draft))
            draft.rename(folder)


def _specification() -> WhisperSpec:
    shape = json.loads(source_file("config.json").read_text())
    generation = json.loads(source_file("generation_config.json").read_text())
    tokenizer = Tokenizer.from_file(str(source_file("tokenizer.json")))
    weights = _Weights(load_file(source_file("model.safetensors")))

    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    weights.fill_encoder(spec.encoder)
    weights.fill_decoder(spec.decoder)
    spec.register_vocabulary([tokenizer.id_to_token(n) or f"<|{n}|>" for n in range(shape["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = []
    return spec


class _Weights:
    def __init__(self, tensors: dict[str, np.ndarray]) -> None:
        self._tensors = {name.removeprefix("model."): tensor for name, tensor in tensors.items()}

    def fill_encoder(self, encoder: Any) -> None:
        self._linear(encoder.conv1, "encoder.conv1")
        self._linear(encoder.conv2, "encoder.conv2")
        self._stack(encoder, "encoder")

    def fill_decoder(self, decoder: Any) -> None:
        decoder.embeddings.weight = decoder.projection.weight = self._tensors["decoder.embed_tokens.weight"]
        self._stack(decoder, "decoder")
        for number, layer in enumerate(decoder.layer):
            name = f"decoder.layers.{number}.encoder_attn"
            self._attention(layer.attention, name, fused=["q", "kv", "o"])

    def _stack(self, stack: Any, name: str) -> None:
        stack.position_encodings.encodings = self._tensors[f"{name}.embed_positions.weight"]
        self._norm(stack.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(stack.layer):
            prefix = f"{name}.layers.{number}"
            self._attention(layer.self_attention, f"{prefix}.self_attn", fused=["qkv", "o"])
            self._norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            self._linear(layer.ffn.linear_0, f"{prefix}.fc1")
            self._linear(layer.ffn.linear_1, f"{prefix}.fc2")

    def _attention(self, attention: Any, name: str, fused: list[str]) -> None:
        projections = {"q": "q_proj", "k": "k_proj", "v": "v_proj", "o": "out_proj"}
        self._norm(attention.layer_norm, f"{name}_layer_norm")
        for linear, letters in zip(attention.linear, fused, strict=True):
            self._linear(linear, *(f"{name}.{projections[letter]}" for letter in letters))

    def _linear(self, linear: Any, *names: str) -> None:
        weights = [self._tensors[f"{name}.weight"] for name in names]
        # Whisper's key projections have no bias.
        no_bias = np.zeros(len(weights[0]), np.float32)
        linear.weight = np.concatenate(weights)
        linear.bias = np.concatenate([self._tensors.get(f"{name}.bias", no_bias) for name in names])

    def _norm(self, norm: Any, name: str) -> None:
        norm.gamma, norm.beta = self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"]
