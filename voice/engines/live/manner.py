"""A voice and its delivery, in words for the model. Each description is whole, so the latest replaces all before."""

from importlib.resources import files

import yaml

from voice.thread.call_settings import CallSettings
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.delivery import Delivery

WORDS = yaml.safe_load(files(__package__).joinpath("manner.yaml").read_text(encoding="utf-8"))


def character_of(voice: Voice) -> str:
    description = WORDS["description"].format(text=" ".join(voice.description.split())) if voice.description else ""
    return f"{description} {WORDS['warmth'][voice.warmth]}".strip()


def backchannels_of(voice: Voice) -> str:
    return str(WORDS["backchannels"][voice.backchannels])


def habits_under(settings: CallSettings) -> str:
    """The model chooses its own questions and when to speak, so these can only be asked of it."""
    habits = [words for tool, words in WORDS["without"].items() if not settings.allows(tool)]
    if settings.follow_ups in WORDS["follow_ups"]:
        habits.append(WORDS["follow_ups"][settings.follow_ups])
    if settings.patience and settings.patience != 1:
        habits.append(WORDS["patience"]["more" if settings.patience > 1 else "less"])
    return " ".join(habits)


def manner_of(voice: Voice, delivery: Delivery) -> str:
    pace = _band(WORDS["pace"], delivery.of(voice).pace)
    return " ".join([pace, _band(WORDS["volume"], delivery.volume), WORDS["brief" if delivery.brief else "full"]])


def _band(bands: dict[float, str], value: float) -> str:
    return next(words for below, words in bands.items() if value < below)
