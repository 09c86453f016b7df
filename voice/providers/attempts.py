"""Each request to a chat model, for comparing models. It is deleted with the turn that it answered."""

from dataclasses import fields
from typing import Any
from uuid import UUID

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from voice.engines.chat.records import Record, Result, Role
from voice.thread.models import Turn


class StoredRecord(models.Model):
    recorded_at = models.DateTimeField(_("recorded"), default=timezone.now, db_index=True)
    role = models.CharField(_("role"), max_length=16, choices=[(role.value, role.value) for role in Role])
    provider = models.CharField(_("provider"), max_length=220)
    model = models.CharField(_("model"), max_length=100)
    result = models.CharField(_("outcome"), max_length=16, choices=[(each.value, each.value) for each in Result])
    reason = models.CharField(_("reason"), max_length=48, blank=True)

    first_chunk_ms = models.PositiveIntegerField(_("first chunk, ms"), null=True, blank=True)
    speakable_ms = models.PositiveIntegerField(_("speakable, ms"), null=True, blank=True)
    committed_ms = models.PositiveIntegerField(_("spoken, ms"), null=True, blank=True)
    completed_ms = models.PositiveIntegerField(_("ended, ms"), null=True, blank=True)

    text = models.TextField(blank=True)
    dropped_text = models.TextField(blank=True)

    input_tokens = models.PositiveIntegerField(_("tokens in"), null=True, blank=True)
    output_tokens = models.PositiveIntegerField(_("tokens out"), null=True, blank=True)
    turn_input_tokens = models.PositiveIntegerField(default=0)
    turn_tokens_estimated = models.BooleanField(default=True)

    class Meta:
        abstract = True


class ReplyAttempt(StoredRecord):
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="reply_attempts")
    request_id = models.CharField(_("request"), max_length=100)  # also the key of Juno's turn, if any was played

    class Meta:
        verbose_name = _("reply attempt")
        verbose_name_plural = _("reply attempts")
        ordering = ["-recorded_at"]
        constraints = [models.UniqueConstraint(fields=["turn", "request_id", "role"], name="one_attempt_per_role")]

    def __str__(self) -> str:
        return f"Reply attempt {self.pk}"


def record_attempt(*, owner: User, turn_id: UUID, request_id: str, record: Record) -> None:
    """Keeps nothing if the turn has been deleted meanwhile."""
    values = stored_values(record)
    if turn := owner.turns.filter(pk=turn_id).first():
        turn.reply_attempts.get_or_create(request_id=request_id, role=values.pop("role"), defaults=values)


def stored_values(record: Record) -> dict[str, Any]:
    values = {field.name: getattr(record, field.name) for field in fields(record)}
    del values["endpoint"], values["fault"]
    values |= {"provider": record.endpoint.provider, "model": record.endpoint.model}
    return values | {"text": _storable(record.text), "dropped_text": _storable(record.dropped_text)}


def _storable(text: str) -> str:
    """JSON can carry what a database's text can't."""
    return text.replace("\0", "").encode(errors="replace").decode()
