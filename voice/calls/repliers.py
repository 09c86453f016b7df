"""Who chooses the words when Juno replies in its local voice, or in writing."""

from voice.engines.cascade import Replier
from voice.engines.dialogue.policy import PhrasebookReplier
from voice.thread.models import Call


def replier_for(call: Call, phrasebook: PhrasebookReplier) -> Replier:
    """Runs on the event loop, so it makes no query itself."""
    return phrasebook
