import os

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # as `juno` does, which a benchmark may import too late
