"""What a connection's right to go on rests on. Every call reads it every few seconds, so it takes one query."""

from voice.thread.models import Call

Footing = frozenset[tuple[object, ...]]


def footing_of(call: Call) -> Footing:
    """Empty once another connection has the microphone. It differs after any change to consent or memory."""
    still_mine = Call.objects.filter(pk=call.pk, owner_id=call.owner_id, epoch=call.epoch).order_by()
    return frozenset(
        still_mine.values_list(
            "owner__memory__enabled",
            "owner__memory__generation",
            "owner__consents__provider",
            "owner__consents__withdrawn_at",
        )
    )
