from pathlib import Path

import onnxruntime


def onnx_session(model: Path, *, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Idle threads would spin on the cores that the recogniser needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # The arena keeps for good what the longest sentence needed.
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
