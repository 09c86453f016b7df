"""A call in a few sentences, made only of what was logged and remembered in it."""

from django.db.models import QuerySet
from django.utils import timezone

from symptoms.language.reports import Kind, Report
from voice.engines.dialogue import describe
from voice.memory.models import CallSummary
from voice.memory.passages import add_passage
from voice.thread.recollections import Origin

MOST_THINGS, MOST_FACTS = 6, 2
MOST_ENTRIES_READ = 200


def words_of(summary: CallSummary) -> str:
    """In the patient's first person. Empty for a call that left nothing."""
    entries = summary.entries.filter(deleted_at=None, present=True).exclude(kind=Kind.NOTE).order_by("created_at")
    worst: dict[str, Report] = {}
    for report in (entry.as_report() for entry in entries[:MOST_ENTRIES_READ]):
        if report.name not in worst or (report.severity or 0) > (worst[report.name].severity or 0):
            worst[report.name] = report
    things = [_thing(report) for report in worst.values()]
    if len(things) > MOST_THINGS:
        things[MOST_THINGS - 1 :] = [f"{len(things) - MOST_THINGS + 1} other things"]
    facts = summary.call.facts.filter(current=True).order_by("said_at")[:MOST_FACTS]
    parts = [f"I logged {describe.listed(things)}"] if things else []
    return " ".join(f"{part.rstrip('.')}." for part in [*parts, *(fact.text for fact in facts)])


def reindex_summaries(summaries: QuerySet[CallSummary]) -> None:
    """Call it with the memory lock. The sweeper embeds the new words."""
    for summary in summaries.select_related("call", "owner"):
        words = words_of(summary)
        summary.passages.exclude(text=words).delete()
        if words and not summary.passages.exists():
            said_at = summary.call.started_at
            add_passage(
                owner=summary.owner, origin=Origin.SUMMARY, text=words, said_at=said_at, vectors={}, summary=summary
            )
        summary.owner.call_summaries.filter(pk=summary.pk).update(indexed_at=timezone.now())


def _thing(report: Report) -> str:
    name = describe.name(report)
    return name if report.severity is None else f"{name} at {describe.number(report.severity)}"
