"""Reads from the thread: everything that one patient and Juno have said or written."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from accounts.models import User
from voice.assistant.models import Announcement
from voice.thread.attachments.models import Attachment
from voice.thread.models import Speaker, Turn


@dataclass(frozen=True, kw_only=True)
class Message:
    """All that a model may know of a turn outside a call."""

    speaker: str
    text: str  # with an attachment, its caption
    at: datetime
    attached: str = ""  # "photo" or "pdf"

    @property
    def words(self) -> str:
        return f"[{self.attached} attached, not shown] {self.text}".strip() if self.attached else self.text


def thread(owner: User) -> QuerySet[Turn]:
    """Newest first, without forgotten turns, or the spoken copy of what the assistant also wrote."""
    turns = owner.turns.exclude(speaker=Speaker.JUNO, key__startswith=Announcement.SPOKEN)
    return turns.exclude(text="", attachment=None).select_related("attachment", "announcement").order_by("-sequence")


def recent_messages(owner: User, most: int) -> list[Message]:
    """The latest turns outside any call, oldest first."""
    return [_message(turn) for turn in reversed(thread(owner).filter(call=None)[:most])]


def attachment_of(turn: Turn) -> Attachment | None:
    return getattr(turn, "attachment", None)


def announcement_of(turn: Turn) -> Announcement | None:
    return getattr(turn, "announcement", None)


def _message(turn: Turn) -> Message:
    attachment = attachment_of(turn)
    return Message(
        speaker=turn.speaker, text=turn.text, at=turn.spoken_at, attached=attachment.kind if attachment else ""
    )
