"""What a connection's right to go on rests on. Every call reads it every few seconds, so it takes one query."""

from functools import cached_property
from typing import Any

from django.db import connection
from django.db.models import Exists, QuerySet

from voice.thread.models import Call

Rows = frozenset[tuple[object, ...]]


class Footing:
    def __init__(self, call: Call, credential: QuerySet[Any]) -> None:
        self._call, self._credential = call, credential

    def read(self) -> Rows:
        """Empty once another connection has the microphone. It differs after a change to sign-in, consent or memory."""
        with connection.cursor() as cursor:
            cursor.execute(*self._statement)
            return frozenset(cursor.fetchall())

    @cached_property
    def _statement(self) -> tuple[str, Any]:
        """Composing it costs more than running it."""
        call = self._call
        still_mine = Call.objects.filter(pk=call.pk, owner_id=call.owner_id, epoch=call.epoch).order_by()
        return still_mine.values_list(
            Exists(self._credential),
            "owner__is_active",
            "owner__role",
            "owner__password",
            "owner__session_epoch",
            "owner__memory__enabled",
            "owner__memory__generation",
            "owner__consents__provider",
            "owner__consents__withdrawn_at",
        ).query.sql_with_params()
