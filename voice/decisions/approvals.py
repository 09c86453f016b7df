"""An explicit yes to one stated action: for that action only, once, and not for long.

Call `grant` only for something that the patient did, such as their own words or a button, and never on a model's
say-so. Carry out the action that it returns, in the same transaction.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from accounts.models import User
from voice.decisions.models import Approval
from voice.thread.models import Turn

LIFETIME = timedelta(minutes=5)


def propose(
    *, owner: User, action: str, arguments: Any, statement: str, now: datetime, turn: Turn | None = None
) -> Approval:
    return owner.approvals.create(
        action=action, arguments=arguments, statement=statement, expires_at=now + LIFETIME, asked_in=turn
    )


def grant(*, owner: User, approval_id: str, now: datetime, turn: Turn | None = None) -> Approval | None:
    """None if it has expired, has been answered, or isn't theirs."""
    still_open = owner.approvals.filter(pk=approval_id, state=Approval.State.OPEN, expires_at__gt=now)
    granted = still_open.update(state=Approval.State.GRANTED, answered_in=turn)
    return owner.approvals.get(pk=approval_id) if granted else None


def close(*, owner: User, approval_id: str, turn: Turn | None = None) -> None:
    still_open = owner.approvals.filter(pk=approval_id, state=Approval.State.OPEN)
    still_open.update(state=Approval.State.CLOSED, answered_in=turn)


def forget_turn(*, turn: Turn, among: Collection[str]) -> None:
    """For a turn that has been revised, once what those approvals did is taken back. Its new words decide afresh."""
    turn.approvals_answered.filter(pk__in=among).update(state=Approval.State.OPEN, answered_in=None)
    turn.approvals_asked.filter(pk__in=among, state=Approval.State.OPEN).delete()
