"""Juno's reply to a message is written in the transaction that decides it, so there is always exactly one."""

import logging
from dataclasses import replace

from django.db import transaction

from voice.assistant.chat import safety
from voice.assistant.chat.reminders import press_by_word
from voice.assistant.chat.writing import written_reply
from voice.decisions.safety import Assessment, Level
from voice.engines.interface import Briefing, Reply
from voice.memory.selectors import outcome_of
from voice.thread.attachments.models import Attachment
from voice.thread.attachments.services import file_in_journal
from voice.thread.models import OUTCOME, UNDECIDED, Speaker, Turn
from voice.thread.outcomes import Change
from voice.thread.services import write_reply
from voice.thread.utterances import JunoTurn

logger = logging.getLogger(__name__)

MESSAGE = "message:"  # begins a sender's id, which can then never be one of Juno's keys
REMEMBERED_MESSAGES = 6
HAVE_IT = "I have that."


def fixed_key(turn: Turn) -> str:
    return f"fixed:{turn.pk}"


def answer_message(turn: Turn) -> None:
    """For any turn that has just been decided. Only a message is answered here."""
    if turn.call_id or not turn.key.startswith(MESSAGE):
        return
    turn = turn.owner.turns.get(pk=turn.pk)
    earlier = [each for each in safety.sitting(turn.owner, turn.spoken_at) if each.sequence < turn.sequence]
    _heed_a_model(turn, earlier)
    try:
        with transaction.atomic():
            reply = _reply(turn, earlier)
    except Exception:  # a fault in the wording must not cost the patient their entries
        logger.exception("Could not word the reply to turn %s", turn.pk)
        reply = Reply(HAVE_IT)
    text = f"{_file_attachment(turn)} {reply.text}".strip()
    if text and not _alarm_since(turn):
        write_reply(owner=turn.owner, said=JunoTurn(key=f"reply:{turn.pk}", text=text, question=reply.question))


def _reply(turn: Turn, earlier: list[Turn]) -> Reply:
    outcome = outcome_of(turn)
    did_something = bool(outcome.changes or outcome.errands)
    answered = turn.owner.turns.filter(call=None, key=fixed_key(turn)).exists()
    if not turn.text or (answered and not did_something):
        return Reply("")
    if not (answered or outcome.job_id) and any(map(safety.is_alarmed, earlier)):
        reminder = safety.watch_after(turn.owner, earlier).instead_of(Briefing(outcomes=(outcome,)))
        if reminder:
            return Reply(reminder.written)
    if not answered and (pressed := press_by_word(turn)):
        _add_changes(turn, *pressed.logged)
        return Reply(pressed.text)
    if not (did_something or outcome.memory.act) and turn.owner.attachments.filter(turn=turn).exists():
        return Reply("")  # the caption becomes a note
    decided = turn.owner.turns.filter(pk__in=[each.pk for each in earlier], speaker=Speaker.PATIENT).exclude(UNDECIDED)
    after = [each.outcome for each in decided][-REMEMBERED_MESSAGES:]
    return written_reply(outcome, after=after, now=turn.spoken_at.astimezone(turn.owner.zone), seed=turn.sequence)


def _heed_a_model(turn: Turn, earlier: list[Turn]) -> None:
    """A hosted decider may have raised the level above what the rules gave."""
    raised = Assessment(Level(turn.outcome.safety_level), turn.outcome.safety_concern)
    if raised.level != Level.NONE and (fixed := safety.watch_after(turn.owner, earlier).raised(raised)):
        safety.intervene(owner=turn.owner, key=f"raised:{turn.pk}", fixed=fixed)


def _alarm_since(turn: Turn) -> bool:
    """Then a safety question or guidance keeps the last word. The entries still appear."""
    since = turn.owner.turns.filter(call=None, speaker=Speaker.JUNO, sequence__gt=turn.sequence)
    return since.exclude(safety_level=Level.NONE).exists()


def _file_attachment(turn: Turn) -> str:
    """Returns what to say about it."""
    attachment = turn.owner.attachments.filter(turn=turn).first()
    if attachment is None:
        return ""
    outcome, what = turn.outcome, "photo" if attachment.kind == Attachment.Kind.PHOTO else "PDF"
    note = file_in_journal(attachment=attachment, turn=turn, changes=outcome.changes)
    if note is None:
        return f"I've kept the {what}."
    _add_changes(turn, note)
    return f"I've kept the {what} in your journal. I don't look at what's in it."


def _add_changes(turn: Turn, *changes: Change) -> None:
    """So that they show under the message, and "undo that" takes them back."""
    outcome = replace(turn.outcome, changes=(*turn.outcome.changes, *changes))
    turn.owner.turns.filter(pk=turn.pk).update(outcome_json=OUTCOME.dump_python(outcome, mode="json"))
