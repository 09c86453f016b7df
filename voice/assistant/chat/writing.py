"""The dialogue's reply to a message, as it reads on a page. No I/O."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from voice.engines.dialogue.phrasebook import lines
from voice.engines.dialogue.policy import PhrasebookReplier
from voice.engines.interface import Briefing, Reply
from voice.thread.outcomes import Outcome, Topic

# The phrasebook's lines that only make sense in a call.
IN_WRITING = {
    "ask_anything_else": "",
    "nothing_to_undo": "There's nothing here to undo. You can change older entries in the journal.",
    "nothing_to_log": "I didn't find anything to log in that.",
    "help": (
        "Tell me symptoms, medicines, readings, sleep, food or activity, in your own words, or ask about what you've "
        'logged. Type "undo that" if I get it wrong.'
    ),
}


def written_reply(outcome: Outcome, *, after: Sequence[Outcome], now: datetime, seed: int) -> Reply:
    """Going through the earlier outcomes again tells the dialogue what it has asked, and what went unanswered."""
    replier = PhrasebookReplier(clock=lambda: now, first_call=False, chance=random.Random(seed))
    for earlier in after:
        replier.reply(Briefing(outcomes=(earlier,)))
    reply = replier.reply(Briefing(outcomes=(outcome,)))
    text = reply.text
    for key, written in IN_WRITING.items():
        for spoken in lines()[key]:
            text = text.removesuffix(spoken) + written if text.endswith(spoken) else text
    asks = reply.question and reply.question.topic != Topic.ANYTHING_ELSE
    return replace(reply, text=text.strip(), question=reply.question if asks else None)
