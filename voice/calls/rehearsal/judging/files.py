from pathlib import Path
from typing import Any

from voice.decisions.safety import files

DATA = Path(__file__).with_name("data")


def load(name: str) -> Any:
    return files.load(DATA / name)
