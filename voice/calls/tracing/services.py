from collections.abc import Sequence

from voice.calls.tracing.trace import MOMENTS, Moment
from voice.thread.models import Call


def keep_moments(*, call: Call, moments: Sequence[Moment]) -> None:
    """It needs no microphone, as a connection that has lost it still knows how its own part ended."""
    if moments and Call.objects.filter(pk=call.pk, owner__erasing_at=None).exists():
        call.trace_parts.create(moments_json=MOMENTS.dump_python(list(moments), mode="json", exclude_defaults=True))
