"""Builds an ONNX graph from a transformer's layers, with their weights in eight bits."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

_RUNTIMES_OWN = {"DynamicQuantizeMatMul", "Gelu", "MultiHeadAttention"}
_DOMAIN = "com.microsoft"


class Graph:
    """Each method adds nodes, and gives the name of what they compute. `layer` names published weights."""

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._constants: list[onnx.TensorProto] = []

    def input(self, name: str, kind: int = onnx.TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def op(self, kind: str, *inputs: str | np.ndarray, also: Sequence[str] = (), **attributes: Any) -> str:
        """`also` names its further outputs."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result, domain = f"{kind}{len(self._nodes)}", _DOMAIN if kind in _RUNTIMES_OWN else None
        self._nodes.append(helper.make_node(kind, names, [result, *also], domain=domain, **attributes))
        return result

    def weight(self, layer: str) -> np.ndarray:
        return self._weights[f"{layer}.weight"]

    def convolve(self, x: str, layer: str, *, stride: int) -> str:
        return self.op("Conv", x, self.weight(layer), self._weights[f"{layer}.bias"], pads=[1, 1], strides=[stride])

    def normalise(self, x: str, layer: str) -> str:
        return self.op("LayerNormalization", x, self.weight(layer), self._weights[f"{layer}.bias"])

    def look_up(self, ids: str, layer: str) -> str:
        rows = self.op("Gather", self.weight(layer).astype(np.float16), ids)
        return self.op("Cast", rows, to=onnx.TensorProto.FLOAT)

    def linear(self, x: str, *layers: str) -> list[str]:
        """The runtime rounds its whole input on one scale, where a few loud rows would drown the rest."""
        peaks = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        level = self.op("Div", x, peaks)
        results = []
        for layer in layers:
            result = self.op("Mul", self.op("DynamicQuantizeMatMul", level, *_eight_bits(self.weight(layer).T)), peaks)
            bias = self._weights.get(f"{layer}.bias")
            results.append(result if bias is None else self.op("Add", result, bias))
        return results

    def model(self, outputs: Sequence[str]) -> onnx.ModelProto:
        results = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "whisper", self._inputs, results, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_DOMAIN, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)

    def _constant(self, values: np.ndarray) -> str:
        self._constants.append(numpy_helper.from_array(values, f"constant{len(self._constants)}"))
        return self._constants[-1].name


def _eight_bits(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """With each column's scale and zero. Unsigned, since signed products overflow on CPUs without VNNI."""
    scales = np.abs(matrix).max(axis=0) / 127
    return (np.round(matrix / scales) + 128).astype(np.uint8), scales, np.full(len(scales), 128, np.uint8)
