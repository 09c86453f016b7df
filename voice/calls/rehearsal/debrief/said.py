"""The patient's side of a rehearsal, read as a turn would be. Nothing is written."""

from dataclasses import dataclass
from datetime import datetime

from symptoms.language.reader import read
from symptoms.language.reports import Context, Reading
from voice.calls.rehearsal.models import Rehearsal
from voice.calls.rehearsal.scene import Role
from voice.decisions.context import terms_with_medicines
from voice.decisions.overlaps import without_generalities
from voice.memory.language.reader import FORGETTING, read_for_memory
from voice.memory.language.shapes import Ask, Statement

MOST_LINES = 200


@dataclass(frozen=True)
class Said:
    key: str
    text: str
    at: datetime
    reading: Reading
    statements: tuple[Statement, ...]


def said_in(rehearsal: Rehearsal) -> list[Said]:
    """Each line is read without the question before it, so that a yes can't make the doctor's words the patient's."""
    owner = rehearsal.call.owner
    terms, said = terms_with_medicines(owner), list[Said]()
    for line in rehearsal.lines.filter(role=Role.PATIENT).exclude(text="")[:MOST_LINES]:
        at = line.spoken_at.astimezone(owner.zone)
        memory = read_for_memory(line.text, now=at)
        if memory.ask not in FORGETTING:
            reading = read(without_generalities(line.text, memory.generalities), Context(now=at, own_terms=terms))
            said.append(Said(line.key, line.text, at, reading, memory.statements))
        elif memory.ask == Ask.FORGET_THAT and not memory.about:
            del said[-1:]
    return said
