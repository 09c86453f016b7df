"""The expressions in data/, which match whole plain words."""

import re
from functools import cache
from pathlib import Path

import yaml

DATA = Path(__file__).parent / "data"


class Unclear(Exception):
    """A request says something that no step can express. Leaving that out would answer another question."""


@cache
def sources() -> dict[str, str]:
    files = sorted(DATA.glob("*.yaml"))
    loaded = (yaml.load(file.read_text(encoding="utf-8"), Loader=yaml.CBaseLoader) for file in files)
    return {name: source.replace("\n", "") for each in loaded for name, source in each.items()}


@cache
def paraphrases() -> list[tuple[str, str]]:
    lines = (DATA / "paraphrases.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.rpartition(" =>") for line in lines if line and not line.startswith("#"))
    return [(source, plain.strip()) for source, _, plain in rows]


def _expanded(source: str) -> str:
    return re.sub(r"(?<!\?P)<(\w+)>", lambda name: f"(?:{_expanded(sources()[name[1]])})", source)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """With each <name> replaced by the expression of that name."""
    return re.compile(f"(?<![^ ])(?:{_expanded(source)})(?![^ ])")
