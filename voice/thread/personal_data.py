from django.utils.translation import gettext_lazy as _

from accounts.holdings import Holding, register
from accounts.models import User
from voice.thread import archived
from voice.thread.models import Call, Turn
from voice.thread.notify import nudge_open


def _hang_up(person: User) -> None:
    """A nudged call checks its sign-in, finds the account locked, and closes with its provider's session."""
    nudge_open(person.calls.all())


register(
    Holding(
        Call,
        restored=True,
        label=_("Calls"),
        shapes=archived.CALL_SHAPES,
        before_restoring=archived.end_call,
        before_erasure=_hang_up,
    ),
    Holding(
        Turn,
        restored=True,
        label=_("Things said or written"),
        shapes=archived.TURN_SHAPES,
        before_restoring=archived.settle_turn,
    ),
)
