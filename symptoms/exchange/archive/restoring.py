"""Brings an archive back into an empty account: all of it is checked first, and a failure takes back what it wrote."""

import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.exchange.archive import layout, ledger
from symptoms.exchange.archive.layout import Table
from symptoms.exchange.archive.models import Restoration
from symptoms.exchange.archive.opening import opened
from symptoms.exchange.archive.rebuilding import Rebuilder, profile_in
from symptoms.exchange.findings import Unreadable

WRITTEN_AT_ONCE = 250
CHECKING = 0.25  # of the whole wait


def is_empty(patient: User) -> bool:
    """Preferences don't count, nor does what an unfinished restore has left."""
    for table in layout.restored_tables():
        if not table.is_preferences:
            # A row with a link is counted through what it links to.
            rows = table.holding.rows(patient).filter(**dict.fromkeys(table.links)).order_by()
            left = ledger.unfinished_ids(patient, table)
            if any(str(pk) not in left for pk in rows.values_list("pk", flat=True)[: len(left) + 1]):
                return False
    return True


def contents(path: Path) -> dict[str, int]:
    """What restoring it would bring, by the manifest's word. Raises Unreadable."""
    labelled = [table for table in layout.restored_tables() if table.holding.label]
    with opened(path) as archive:
        counts = {str(table.holding.label): archive.count(table.name) for table in labelled}
    return {label: count for label, count in sorted(counts.items(), key=lambda each: -each[1]) if count}


def restore_archive(*, patient: User, path: Path, progress: Callable[[float], None] = lambda fraction: None) -> None:
    """Raises Unreadable. `progress` may raise too, to stop it. Call it outside any transaction."""
    _require_empty(patient)
    tables = layout.restored_tables()
    with opened(path) as archive:
        profile = profile_in(archive, patient)
        rebuilder = Rebuilder(archive, profile)
        total = sum(archive.count(table.name) for table in tables)
        for done, _number in enumerate(number for table in tables for number in rebuilder.check(table)):
            if done % WRITTEN_AT_ONCE == 0:
                progress(CHECKING * done / total)
        restoration = _begin(patient)
        try:
            done = 0
            for count in (count for table in tables for count in _write(restoration, rebuilder, table)):
                done += count
                progress(CHECKING + (1 - CHECKING) * done / total)
            ledger.finish(restoration=restoration, profile=profile)
        except BaseException:
            ledger.take_back(restoration=restoration)
            raise


def _require_empty(patient: User) -> None:
    if not is_empty(patient):
        raise Unreadable(_("An archive can be restored only into an account that has nothing in it."))


def _begin(patient: User) -> Restoration:
    ledger.take_back_unfinished(patient=patient)
    _require_empty(patient)
    try:
        with transaction.atomic():
            return Restoration.objects.create(owner=patient)
    except IntegrityError:
        raise Unreadable(_("Another archive is being restored into this account.")) from None


def _write(restoration: Restoration, rebuilder: Rebuilder, table: Table) -> Iterator[int]:
    """Yields the size of each batch. Its rows are made ready before its transaction opens."""
    rows = rebuilder.rebuild(table)
    while batch := list(islice(rows, 1 if table.files else WRITTEN_AT_ONCE)):
        try:
            with transaction.atomic():
                ledger.write(restoration=restoration, table=table, rows=[row for _old_id, row in batch])
                rebuilder.saved(table, batch)
        except IntegrityError:
            clash = _(
                "Rows in %s clash with each other, or with something added to this account meanwhile. "
                "Nothing was restored."
            )
            raise Unreadable(clash % layout.member_of(table.name)) from None
        if len(batch) == WRITTEN_AT_ONCE:
            time.sleep(ledger.BREATH)
        yield len(batch)
