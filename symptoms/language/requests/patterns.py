import re
from functools import cache
from pathlib import Path

import yaml


@cache
def _sources() -> dict[str, str]:
    return yaml.load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)


def _expanded(source: str) -> str:
    return re.sub(r"(?<!\?P)<(\w+)>", lambda name: f"(?:{_expanded(_sources()[name[1]])})", source.replace("\n", ""))


@cache
def pattern(source: str) -> re.Pattern[str]:
    """With each <name> replaced by that expression from patterns.yaml."""
    return re.compile(_expanded(source), re.IGNORECASE)
