"""Replies worded by a language model, with the phrasebook behind it. See docs/reference/hosted-models.md."""

from .errors import Unusable
from .probe import probe_chat

__all__ = ["Unusable", "probe_chat"]
