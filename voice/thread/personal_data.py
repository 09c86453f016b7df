from accounts.holdings import Holding, register
from accounts.models import User
from voice.thread.models import Call, Turn
from voice.thread.notify import nudge_open


def _hang_up(person: User) -> None:
    """A nudged call checks its sign-in, finds the account locked, and closes with its provider's session."""
    nudge_open(person.calls.all())


register(
    Holding(Call, restored=True, before_erasure=_hang_up),
    Holding(Turn, restored=True),
)
