"""Asks OpenAI's models about a turn, and keeps what the patient's words support."""

from .probe import probe_decider

__all__ = ["probe_decider"]
