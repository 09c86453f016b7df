"""Deleting a person. One transaction locks the account; the rest can be killed and repeated at any point."""

from collections.abc import Iterator
from datetime import timedelta
from graphlib import TopologicalSorter

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import CASCADE, Model, QuerySet
from django.utils import timezone

from accounts.batches import Batches
from accounts.erasure.ledger import note_erasure
from accounts.erasure.scrubbing import ask_for_scrub, scrub_if_due
from accounts.erasure.traces import erase_admin_history, erase_sessions
from accounts.holdings import Holding, holdings, mentions
from accounts.models import User
from accounts.sharing.services import revoke_all

STALLED_AFTER = timedelta(seconds=30)
SIGN_OF_LIFE_EVERY = timedelta(seconds=5)


@transaction.atomic
def lock_account(*, person: User) -> None:
    """From here on nobody signs in, reads through a grant, or sends a word to a provider. It can't be undone."""
    now = timezone.now()
    User.objects.filter(pk=person.pk).update(is_active=False, password=make_password(None), erasing_at=now)
    person.consents.filter(withdrawn_at=None).update(withdrawn_at=now)
    revoke_all(user=person)
    transaction.on_commit(lambda: note_erasure(person), robust=True)


def erase(*, person: User) -> int:
    """Returns how many rows it deleted or unlinked."""
    lock_account(person=person)
    count, seen_at = 0, timezone.now()
    for rows in _erase_in_batches(person):
        count += rows
        if timezone.now() > seen_at + SIGN_OF_LIFE_EVERY:
            seen_at = timezone.now()
            User.objects.filter(pk=person.pk).update(erasing_at=seen_at)
    return count + _erase_the_rest(person)


def claim_stalled() -> list[int]:
    """The people whose erasure was lost or killed. Each is given out once, until it stalls again."""
    now = timezone.now()
    stalled = User.objects.filter(erasing_at__lt=now - STALLED_AFTER)
    return [pk for pk in list(stalled.values_list("pk", flat=True)) if stalled.filter(pk=pk).update(erasing_at=now)]


def _erase_in_batches(person: User) -> Iterator[int]:
    _erase_what_rows_point_to(person)
    erase_sessions(person)
    batches = Batches()
    for holding in _dependants_first():
        yield from batches.drain(holding.rows(person), QuerySet.delete)
    for mention in mentions():
        yield from batches.drain(mention.rows(person), mention.unlink)


@transaction.atomic
def _erase_the_rest(person: User) -> int:
    """Takes what work in flight has written meanwhile. Once the person is gone, foreign keys refuse any more."""
    if not User.objects.select_for_update().filter(pk=person.pk).first():
        return 0
    _erase_what_rows_point_to(person)
    for mention in mentions():
        mention.unlink(mention.rows(person))
    ask_for_scrub()
    transaction.on_commit(scrub_if_due, robust=True)
    return User.objects.filter(pk=person.pk).delete()[0]


def _erase_what_rows_point_to(person: User) -> None:
    for holding in holdings():
        if holding.before_erasure:
            holding.before_erasure(person)
    erase_admin_history(person)


def _dependants_first() -> list[Holding]:
    """So that no batch grows by cascading, as one call would to its thousands of turns."""
    held = {holding.model: holding for holding in holdings() if holding.model is not User}
    order = TopologicalSorter[type[Model]](dict.fromkeys(held, ()))
    for model in held:
        for field in model._meta.fields:
            relation = field.remote_field
            if relation and relation.on_delete is CASCADE and relation.model in held.keys() - {model}:
                order.add(relation.model, model)
    return [held[model] for model in order.static_order()]
