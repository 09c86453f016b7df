"""Sending a message: the one way in for the Chat page and the API."""

import logging
from datetime import timedelta
from functools import partial
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.core.files import File
from django.db import DatabaseError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.validators import validate_text
from voice.assistant.announcing import mark_told
from voice.assistant.chat import safety
from voice.assistant.chat.replies import MESSAGE, answer_message, fixed_key
from voice.decisions.safety import Guidance
from voice.decisions.tasks import decide_turns
from voice.thread.attachments import cleaning
from voice.thread.attachments.services import attach
from voice.thread.models import Turn
from voice.thread.services import KeyReused, post_message
from voice.thread.utterances import PatientTurn

logger = logging.getLogger(__name__)

MOST_CHARACTERS = 5_000
MOST_A_MINUTE, MOST_FILES_A_MINUTE = 150, 12


class Refused(Exception):
    """Nothing was saved. The words may have called for guidance all the same."""

    def __init__(self, message: str, *, status: int = 400, field: str = "detail") -> None:
        super().__init__(message)
        self.message, self.status, self.field = message, status, field
        self.guidance: Guidance | None = None


def send_message(*, owner: User, text: str, file: File | None = None, message_id: str = "") -> Turn:
    """Sending a `message_id` again gives that turn back. Raises Refused."""
    text = text.replace("\r\n", "\n").strip()
    try:
        return _send(owner, text, file, key=MESSAGE + (message_id or str(uuid4())))
    except (Refused, ValidationError, KeyReused, DatabaseError) as error:
        refusal = _as_refusal(error)
    readable = text[: 2 * MOST_CHARACTERS].encode(errors="ignore").decode()
    refusal.guidance = safety.guidance_for(owner, readable)
    raise refusal


def mark_seen(*, owner: User, up_to: int) -> None:
    """What was asked for in the chat and has been shown there needn't be mentioned in a call."""
    shown = owner.announcements.filter(told_at=None, complete=True, turn__sequence__lte=up_to, job__turn__call=None)
    for announcement in shown:
        mark_told(announcement)


def _send(owner: User, text: str, file: File | None, *, key: str) -> Turn:
    _validate(text, has_file=file is not None)
    if earlier := owner.turns.filter(call=None, key=key).first():
        if earlier.text != text:
            raise KeyReused
        return earlier
    _limit_rate(owner, has_file=file is not None)
    cleaned = None if file is None else cleaning.clean(file.read(cleaning.MOST_BYTES + 1))
    found, fixed = safety.check_message(owner, key=key, text=text)
    said = PatientTurn(
        key=key,
        text=text,
        typed=True,
        for_the_journal=bool(text),
        safety_level=found.level,
        safety_concern=found.concern,
    )
    with transaction.atomic():
        turn = post_message(owner=owner, said=said)
        if cleaned:
            attach(turn=turn, file=cleaned)
        if fixed:
            safety.intervene(owner=owner, key=fixed_key(turn), fixed=fixed)
        if text:
            # If the queue is away, the sweeper finds the turn.
            transaction.on_commit(partial(_enqueue, owner.pk))
        else:
            answer_message(turn)
    return turn


def _enqueue(owner_id: int) -> None:
    try:
        decide_turns.apply_async([owner_id], retry=False)
    except Exception:
        logger.exception("Could not enqueue a message")


def _validate(text: str, *, has_file: bool) -> None:
    if not text and not has_file:
        raise Refused(_("Write something, or add a photo or PDF."), field="text")
    if len(text) > MOST_CHARACTERS:
        raise Refused(_("That is over %s characters. Please send it in parts.") % f"{MOST_CHARACTERS:,}", field="text")
    validate_text(text)


def _limit_rate(owner: User, *, has_file: bool) -> None:
    a_minute_ago = timezone.now() - timedelta(minutes=1)
    sent = owner.turns.filter(call=None, key__startswith=MESSAGE).order_by("-sequence")
    if any(at > a_minute_ago for at in sent.values_list("spoken_at", flat=True)[MOST_A_MINUTE - 1 : MOST_A_MINUTE]):
        raise Refused(_("That is more than %d messages in a minute. Please wait.") % MOST_A_MINUTE, status=429)
    if has_file and owner.attachments.filter(created_at__gt=a_minute_ago).count() >= MOST_FILES_A_MINUTE:
        raise Refused(_("That is more than %d files in a minute. Please wait.") % MOST_FILES_A_MINUTE, status=429)


def _as_refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, KeyReused):
        return Refused(_("That id already belongs to another message."), status=409, field="id")
    if isinstance(error, ValidationError):
        return Refused(error.messages[0], field="file" if hasattr(error, "error_dict") else "text")
    logger.error("Could not save a message", exc_info=error)
    return Refused(_("Juno couldn’t save that: its database is unavailable or full. Please try again."), status=503)
