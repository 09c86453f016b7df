"""What was said in a rehearsal that could be an entry or a memory. Only `keep` writes, and only what was ticked."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from hashlib import sha256

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.language.reports import Kind, Report
from symptoms.models import Entry, Source
from symptoms.services import log_entry, report_values, validate_report
from voice.calls.rehearsal.debrief.said import Said, said_in
from voice.calls.rehearsal.models import Rehearsal
from voice.decisions import safety
from voice.memory import services as memory
from voice.memory.language.shapes import Statement
from voice.memory.passages import vectors_for


@dataclass(frozen=True)
class Offer:
    key: str  # follows from the words and their meaning, so a tick can only save what the page showed
    said: Said
    thing: Report | Statement
    kept: bool

    @property
    def entry(self) -> Entry | None:
        """Unsaved, for showing."""
        return Entry(**report_values(self.thing)) if isinstance(self.thing, Report) else None


def offers_from(rehearsal: Rehearsal, said: list[Said]) -> list[Offer]:
    """Something said twice is offered once."""
    offers: dict[object, Offer] = {}
    for gist, offer in (*_entries(rehearsal, said), *_memories(rehearsal.call.owner, said)):
        offers.setdefault(gist, offer)
    return list(offers.values())


def keep(*, rehearsal: Rehearsal, keys: Collection[str]) -> None:
    """All of them or none. Repeating it is harmless."""
    owner = rehearsal.call.owner
    ticked = [offer for offer in offers_from(rehearsal, said_in(rehearsal)) if offer.key in keys]
    if len(ticked) < len(set(keys)):
        raise ValidationError(_("Nothing was saved, because the list has changed. Check it and tick again."))
    vectors = vectors_for(offer.thing.text for offer in ticked if isinstance(offer.thing, Statement))
    with transaction.atomic():
        memory.lock_memory(owner)  # so that a double tap's two requests take turns
        for offer in ticked:
            if isinstance(offer.thing, Report):
                log_entry(owner=owner, report=offer.thing, source=Source.FORM, source_key=_source(rehearsal, offer.key))
            else:
                memory.remember(owner=owner, statement=offer.thing, said_at=offer.said.at, vectors=vectors)


def _entries(rehearsal: Rehearsal, said: list[Said]) -> Iterator[tuple[object, Offer]]:
    """No notes: nearly every line would make one."""
    owner = rehearsal.call.owner
    saved = Entry.with_deleted.filter(owner=owner, source_key__startswith=_source(rehearsal, ""))
    deleted_at = dict(saved.values_list("source_key", "deleted_at"))
    for line in said:
        for report in line.reading.reports:
            gist = (str(report.kind), report.name, report.present, report.severity, report.value, report.at.date())
            key = _key(line, gist)
            source = _source(rehearsal, key)
            if report.kind != Kind.NOTE and not deleted_at.get(source) and _is_valid(owner, report):
                yield gist, Offer(key, line, report, kept=source in deleted_at)


def _memories(owner: User, said: list[Said]) -> Iterator[tuple[object, Offer]]:
    if not memory.memory_of(owner).enabled:
        return
    for line in said:
        # As in a call, words said in danger are never read back later.
        if line.statements and safety.assess(line.text).level == safety.Level.NONE:
            for each in line.statements:
                gist = (str(each.kind), each.subject, each.text)
                if not each.closes:
                    yield gist, Offer(_key(line, gist), line, each, kept=memory.knows(owner, each, said_at=line.at))


def _is_valid(owner: User, report: Report) -> bool:
    try:
        validate_report(owner=owner, report=report)
    except ValidationError:
        return False
    return True


def _key(line: Said, gist: object) -> str:
    return sha256(repr((line.text, gist)).encode()).hexdigest()[:16]


def _source(rehearsal: Rehearsal, key: str) -> str:
    return f"rehearsal:{rehearsal.call_id}:{key}"
