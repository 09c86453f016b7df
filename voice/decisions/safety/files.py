from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).with_name("data")


def load(name: str | Path) -> Any:
    # The base loader keeps every value as text: "no", "NO" and "000" are a word, Norway and a phone number.
    return yaml.load((DATA / name).read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)


def labelled_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line of a text file, with the "[label]" that it stands under."""
    label = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            label = line.strip("[]")
        elif line and not line.startswith("#"):
            yield label, line
