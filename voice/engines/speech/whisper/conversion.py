"""Turns Whisper's published weights into two graphs for ONNX Runtime, without PyTorch.

Unlike a stock export, the encoder takes a window of any length, and the decoder's beams share one copy of the sound.
"""

import io
import shutil
from pathlib import Path

import numpy as np
import onnx
from filelock import FileLock
from safetensors.numpy import load_file

from voice.engines.speech.whisper import encoder, files
from voice.engines.speech.whisper.decoder import HEADS, HEARD, LAYERS, SAID, WIDTH
from voice.engines.speech.whisper.graph import Graph

_INDEX = onnx.TensorProto.INT64


def convert() -> None:
    """The folder appears only once it is whole. The draft has one name, so a killed attempt's is cleared too."""
    folder = files.model_folder()
    draft = Path(f"{folder}.draft")
    with FileLock(f"{folder}.lock"):
        if folder.exists():
            return
        try:
            draft.mkdir(exist_ok=True)
            _write_model(draft)
            draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _write_model(folder: Path) -> None:
    published = load_file(files.source_file("model.safetensors"))
    weights = {name.removeprefix("model."): tensor for name, tensor in published.items()}
    onnx.save(_encoder(Graph(weights)), folder / files.ENCODER)
    onnx.save(_decoder(Graph(weights)), folder / files.DECODER)
    silence = io.BytesIO()  # writing a file itself, NumPy doesn't say why it failed
    np.save(silence, encoder.silence_through(folder / files.ENCODER))
    (folder / files.SILENCE).write_bytes(silence.getvalue())


def _encoder(graph: Graph) -> onnx.ModelProto:
    """Gives the sound's states, then each decoder layer's keys and values for them and the silence."""
    x = graph.op("Gelu", graph.convolve(graph.input("features"), "encoder.conv1", stride=1))
    x = graph.op("Transpose", graph.op("Gelu", graph.convolve(x, "encoder.conv2", stride=2)), perm=[0, 2, 1])
    x = graph.op("Add", x, graph.look_up(graph.input("positions", _INDEX), "encoder.embed_positions"))
    for number in range(LAYERS):
        layer = f"encoder.layers.{number}"
        x = _feed_forward(graph, _self_attention(graph, x, layer), layer)
    states = graph.normalise(x, "encoder.layer_norm")
    whole = graph.op("Concat", states, graph.input("silence"), axis=1)
    heard = graph.linear(whole, *(f"decoder.layers.{n}.encoder_attn.{kv}_proj" for n in range(LAYERS) for kv in "kv"))
    split = (graph.op("Reshape", each, np.array([1, -1, HEADS, WIDTH // HEADS])) for each in heard)
    return graph.model([states, *(graph.op("Transpose", each, perm=[0, 2, 1, 3]) for each in split)])


def _decoder(graph: Graph) -> onnx.ModelProto:
    """Gives the logits after the last two tokens, then each layer's keys and values for all that is said."""
    x = graph.look_up(graph.input("tokens", _INDEX), "decoder.embed_tokens")
    x = graph.op("Add", x, graph.look_up(graph.input("positions", _INDEX), "decoder.embed_positions"))
    heard, said = [graph.input(name) for name in HEARD], [graph.input(name) for name in SAID]
    for number in range(LAYERS):
        layer, own = f"decoder.layers.{number}", slice(2 * number, 2 * number + 2)
        x = _self_attention(graph, x, layer, *said[own])
        x = _feed_forward(graph, _attention_to_the_sound(graph, x, layer, *heard[own]), layer)
    last_two = graph.op("Slice", x, np.array([-2]), np.array([2**31]), np.array([1]))
    [logits] = graph.linear(graph.normalise(last_two, "decoder.layer_norm"), "decoder.embed_tokens")
    return graph.model([logits, *(f"now_{name}" for name in said)])


def _self_attention(graph: Graph, x: str, layer: str, *past: str) -> str:
    projections = (f"{layer}.self_attn.{letter}_proj" for letter in "qkv")
    inputs = graph.linear(graph.normalise(x, f"{layer}.self_attn_layer_norm"), *projections)
    present = [f"now_{name}" for name in past]
    mixed = graph.op(
        "MultiHeadAttention", *inputs, "", "", "", *past, also=present, num_heads=HEADS, unidirectional=int(bool(past))
    )
    return graph.op("Add", x, *graph.linear(mixed, f"{layer}.self_attn.out_proj"))


def _attention_to_the_sound(graph: Graph, x: str, layer: str, keys: str, values: str) -> str:
    [queries] = graph.linear(graph.normalise(x, f"{layer}.encoder_attn_layer_norm"), f"{layer}.encoder_attn.q_proj")
    of_all_beams = graph.op("Reshape", queries, np.array([1, -1, WIDTH]))
    mixed = graph.op("MultiHeadAttention", of_all_beams, keys, values, num_heads=HEADS)
    by_beam = graph.op("Reshape", mixed, graph.op("Shape", x))
    return graph.op("Add", x, *graph.linear(by_beam, f"{layer}.encoder_attn.out_proj"))


def _feed_forward(graph: Graph, x: str, layer: str) -> str:
    wide = graph.op("Gelu", *graph.linear(graph.normalise(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
    return graph.op("Add", x, *graph.linear(wide, f"{layer}.fc2"))
