"""Puts a plan into the journal, or takes an import out again, in transactions short enough to fit between a call's."""

from collections.abc import Callable, Sequence

from django.db.models import F
from pydantic import TypeAdapter

from accounts.models import User
from symptoms import services
from symptoms.exchange.importing.attempts import Attempt
from symptoms.exchange.importing.keys import TotalKey, figures_of
from symptoms.exchange.importing.naming import Naming
from symptoms.exchange.importing.planning import BATCH, Change, Plan
from symptoms.exchange.models import ReplacedTotal
from symptoms.language.reports import Report
from symptoms.models import Entry

REPORT = TypeAdapter(Report)


def write_plan(*, attempt: Attempt, plan: Plan, progress: Callable[[float], None]) -> None:
    job = attempt.job
    for done, changes in enumerate(plan.batches, 1):
        new = {change.source_key: change.report for change in changes if not change.replaces}
        rows = services.prepare_imported(owner=job.owner, reports=new, import_id=job.pk)
        with attempt.batch(added=F("added") + len(new)):
            services.save_imported(rows=rows)
            if replacements := [change for change in changes if change.replaces]:
                _replace_totals(attempt, replacements)
        progress(done / len(plan.batches))


def take_back(*, attempt: Attempt, progress: Callable[[float], None]) -> None:
    job, naming = attempt.job, Naming(attempt.job.owner)
    added = Entry.with_deleted.filter(owner=job.owner, import_id=job.pk).order_by()
    count, done = added.count(), 0
    with attempt.batch():
        job.replaced_totals.all().delete()
    while page := list(added.values_list("id", "source_key", "deleted_at")[:BATCH]):
        keys = [TotalKey.parse(key) for _pk, key, deleted_at in page if not deleted_at]
        with attempt.batch():
            services.discard_entries(owner=job.owner, ids=[pk for pk, _key, _deleted_at in page])
            if totals := [key.total for key in keys if key]:
                _bring_back(job.owner, totals, naming)
        done += len(page)
        progress(min(1, done / max(count, 1)))


def _replace_totals(attempt: Attempt, changes: Sequence[Change]) -> None:
    job, improved = attempt.job, {}
    saved = Entry.kept.select_related("owner").in_bulk([change.replaces for change in changes])
    for change in changes:
        entry = saved.get(change.replaces)
        key = entry and TotalKey.parse(entry.source_key)
        # The patient may have corrected or deleted it since the file was read.
        if entry and entry.import_id and key and figures_of(report := entry.as_report()) == key.figures:
            stored = REPORT.dump_python(report, mode="json")
            ReplacedTotal.objects.create(
                written_by_id=entry.import_id, total=key.total, source_key=entry.source_key, report=stored
            )
            services.discard_entry(entry=entry)
            improved[change.source_key] = change.report
    services.save_imported(rows=services.prepare_imported(owner=job.owner, reports=improved, import_id=job.pk))
    attempt.record(updated=F("updated") + len(improved))


def _bring_back(patient: User, totals: Sequence[str], naming: Naming) -> None:
    """The latest earlier version of each, as the entry of the import that wrote it."""
    earlier = ReplacedTotal.objects.filter(written_by__owner=patient, total__in=totals).order_by("pk")
    for version in {each.total: each for each in earlier}.values():
        reports = {version.source_key: naming.renamed(REPORT.validate_python(version.report))}
        rows = services.prepare_imported(owner=patient, reports=reports, import_id=version.written_by_id)
        services.save_imported(rows=rows)
        version.delete()
