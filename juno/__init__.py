import os

# Set before NumPy loads: its idle threads would compete with the speech models for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Both report their use to their makers unless told not to, before they load.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

from juno.celery import app as celery_app

__all__ = ["celery_app"]
