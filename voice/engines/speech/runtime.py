from pathlib import Path

import onnxruntime


def onnx_session(model: Path, *, threads: int, spin: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Spinning between a run's many small steps saves waking threads, and takes cores that only the recogniser may have.
    options.add_session_config_entry("session.intra_op.allow_spinning", str(int(spin)))
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # The arena keeps for good what the longest sentence needed.
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
