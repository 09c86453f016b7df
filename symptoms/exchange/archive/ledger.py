"""One long transaction would stall every call on SQLite. So a restore writes many, and notes each to take it back."""

import time
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.apps import apps
from django.core import serializers
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.exchange.archive.layout import PROFILE, Table
from symptoms.exchange.archive.models import Batch, Restoration
from symptoms.exchange.findings import Unreadable

ABANDONED_AFTER = timedelta(minutes=10)
BREATH = 0.02  # seconds. SQLite has no queue for its lock: those who wait must find it free.


@transaction.atomic
def write(*, restoration: Restoration, table: Table, rows: Sequence[Model]) -> None:
    """The rows get their ids, if the database chooses those."""
    _hold(restoration)
    displaced = "[]"
    for link in (field for field in table.fields.values() if field.one_to_one):
        # A new account has default preferences, and a sweeper may have summarised a call that was just restored.
        in_the_way = table.holding.rows(restoration.owner).filter(
            **{f"{link.attname}__in": [getattr(row, link.attname) for row in rows]}
        )
        if table.is_preferences:
            displaced = serializers.serialize("json", in_the_way)
        if not link.null:
            in_the_way.delete()
    _insert(table.model, rows)
    restoration.batches.create(table=table.name, ids=[str(row.pk) for row in rows], displaced=displaced)


@transaction.atomic
def finish(*, restoration: Restoration, profile: User) -> None:
    _hold(restoration)
    for name in PROFILE:
        setattr(restoration.owner, name, getattr(profile, name))
    restoration.owner.save(update_fields=PROFILE)
    Restoration.objects.filter(pk=restoration.pk).delete()


def take_back(*, restoration: Restoration) -> None:
    """Whatever the patient has added meanwhile stays. It is safe to interrupt, and to repeat."""
    Restoration.objects.filter(pk=restoration.pk).update(abandoned=True)
    while batch := restoration.batches.order_by("pk").last():
        with transaction.atomic():
            if Batch.objects.filter(pk=batch.pk).delete()[0]:
                apps.get_model(batch.table)._base_manager.filter(pk__in=batch.ids).delete()
                for earlier in serializers.deserialize("json", batch.displaced):
                    earlier.save()
        time.sleep(BREATH)
    Restoration.objects.filter(pk=restoration.pk).delete()


def take_back_unfinished(*, patient: User) -> None:
    """Before any import, which must not take rows that are about to go for rows that the journal has."""
    if restoration := Restoration.objects.filter(owner=patient).first():
        take_back(restoration=restoration)


def take_back_abandoned() -> None:
    for restoration in Restoration.objects.filter(active_at__lt=timezone.now() - ABANDONED_AFTER):
        take_back(restoration=restoration)


def unfinished_ids(patient: User, table: Table) -> set[str]:
    batches = Batch.objects.filter(restoration__owner=patient, table=table.name)
    return {pk for ids in batches.values_list("ids", flat=True) for pk in ids}


def _hold(restoration: Restoration) -> None:
    if not Restoration.objects.filter(pk=restoration.pk, abandoned=False).update(active_at=timezone.now()):
        raise Unreadable(_("This restore was stopped before it finished."))


def _insert(model: Any, rows: Sequence[Model]) -> None:
    """As `bulk_create`, which has no way to ask for `raw`, and so would set every `created_at` to now."""
    automatic = model._meta.auto_field
    fields = [field for field in model._meta.concrete_fields if field is not automatic]
    step = 1 if automatic else connection.ops.bulk_batch_size(fields, list(rows))  # many ids return in no set order
    for start in range(0, len(rows), step):
        some = rows[start : start + step]
        returned = model._base_manager._insert(some, fields, returning_fields=automatic and [automatic], raw=True)
        if automatic:
            some[0].pk = returned[0][0]
