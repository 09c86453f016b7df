"""One turn's words to lasting facts, and to what the patient asks of Juno's memory."""

from datetime import datetime

from voice.memory.language.asks import request_in
from voice.memory.language.clauses import clauses_of
from voice.memory.language.patterns import gist, opens
from voice.memory.language.shapes import Ask, FactKind, MemoryReading, Statement


def read_for_memory(text: str, *, now: datetime, question: str = "") -> MemoryReading:
    clauses = clauses_of(text)
    statements = []
    for clause in clauses:
        quote = text[clause.start : clause.end]
        if request := request_in(clause, question=question.lower(), alone=len(clauses) == 1):
            if request.ask is not Ask.REMEMBER:
                return MemoryReading(ask=request.ask, about=request.about, asked_in=quote)
            said = clause.said(request.begins)[:300]
            kept = Statement(kind=FactKind.OTHER, subject=gist(said.lower())[:120], text=said, quote=quote)
            return MemoryReading(statements=(kept,), ask=Ask.REMEMBER)
        if about := opens("my <clinician>(?: s \\w+)? <be> (?:at|called|dr)", clause.plain):
            statements.append(
                Statement(kind=FactKind.CARE_TEAM, subject=about[0], text=clause.said()[:300], quote=quote)
            )
    return MemoryReading(statements=tuple(statements[:8]))
