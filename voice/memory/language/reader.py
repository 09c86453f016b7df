"""One turn's words to lasting facts, and to what the patient asks of Juno's memory."""

from dataclasses import replace
from datetime import UTC, date, datetime

from symptoms.language.vocabulary import plain_words
from voice.memory.language.asks import Request, request_in
from voice.memory.language.care_team import care_team_in
from voice.memory.language.clauses import Clause, clauses_of
from voice.memory.language.conditions import conditions_in
from voice.memory.language.generalities import generalities
from voice.memory.language.helps import helps_in
from voice.memory.language.patterns import find, gist, opens
from voice.memory.language.people import names_in, people_in
from voice.memory.language.references import standing_alone
from voice.memory.language.shapes import Ask, FactKind, MemoryReading, Statement
from voice.memory.language.statements import stated
from voice.memory.language.threads import threads_in
from voice.memory.language.ways import ways_in

MOST_STATEMENTS = 8
LONGEST_QUESTION = 300  # characters, from the end of what Juno said
FORGETTING = (Ask.FORGET_THAT, Ask.FORGET_ABOUT, Ask.FORGET_ALL)
_SAMPLES = (
    "I have POTS, and my GP Dr Shah is at the Oak clinic. She said to rest. I'm seeing her on Friday. It went well.",
    "My sister Anna lives in Leeds and heat makes me dizzy. I'm allergic to nuts. I hate mornings. My dog is old.",
    "Remember that the key is blue. Who is my GP? What did I say about salt? Forget my sister. Forget what it was.",
)


def read_for_memory(text: str, *, now: datetime, question: str = "") -> MemoryReading:
    """`question` is what Juno just said, and `now` is in the patient's zone.

    "Forget that" comes with an `about` when "that" was said earlier in this same turn.
    """
    asked = next(reversed(clauses_of(question[-LONGEST_QUESTION:])), None)
    clauses = clauses_of(text)
    reading = MemoryReading()
    found: list[Statement] = []
    insisted: list[Statement] = []
    previous: Clause | None = None
    for clause, whole in zip(clauses, standing_alone(clauses, asked), strict=True):
        request = request_in(clause, question=asked.plain if asked else "", alone=len(clauses) == 1)
        if not request:
            found += _statements(whole, text, now.date()) if _is_asserted(whole) else []
            previous = whole
        elif request.ask is Ask.REMEMBER:
            if wanted := (clause.reworded(0, request.begins, "") if request.about else previous):
                insisted += _statements(wanted, text, now.date()) or [_as_said(wanted, text)]
        elif reading.ask not in FORGETTING:
            reading = _asking(request, text[clause.start : clause.end], previous)
            if request.ask in FORGETTING:
                found, insisted = _spared(found, request), _spared(insisted, request)
    if insisted and reading.ask is Ask.NONE:
        reading = MemoryReading(ask=Ask.REMEMBER)
    newest = {(statement.kind, statement.subject): statement for statement in (*insisted, *found)}
    statements = tuple(newest.values())[:MOST_STATEMENTS]
    return replace(reading, statements=statements, generalities=generalities(statements, clauses, text))


def may_ask_to_recall(text: str) -> bool:
    """For a fraction of the cost of reading it. False only where the reading would agree."""
    clauses = clauses_of(text)
    requests = (request_in(clause, question="", alone=len(clauses) == 1) for clause in clauses)
    return any(request and request.ask is Ask.RECALL for request in requests)


def warm_up() -> None:
    """Expressions are compiled on first use, which would slow someone's first turns."""
    for text in _SAMPLES:
        read_for_memory(text, now=datetime.now(UTC), question="Anything else?")


def _asking(request: Request, words: str, previous: Clause | None) -> MemoryReading:
    takes_back = request.ask is Ask.FORGET_THAT and previous and gist(previous.plain)
    return MemoryReading(
        ask=request.ask, about=previous.said() if previous and takes_back else request.about, asked_in=words
    )


def _spared(statements: list[Statement], forgetting: Request) -> list[Statement]:
    """Of what was said earlier in the turn. A request with no topic takes it all."""
    topic = set(gist(plain_words(forgetting.about)).split())
    return [statement for statement in statements if not topic <= set(gist(plain_words(statement.text)).split())]


def _is_asserted(clause: Clause) -> bool:
    is_question = clause.question_mark or opens("<question_opening>", clause.plain)
    return not (is_question or find("<supposing>", clause.plain))


def _statements(clause: Clause, text: str, today: date) -> list[Statement]:
    threads = threads_in(clause, today)
    lasting = (
        conditions_in(clause)
        or ([] if threads else care_team_in(clause) or people_in(clause) or ways_in(clause) or helps_in(clause))
        or names_in(clause)
    )
    return [replace(statement, quote=text[clause.start : clause.end]) for statement in (*lasting, *threads)]


def _as_said(clause: Clause, text: str) -> Statement:
    """In "my locker code is 4417", a newer code replaces the older."""
    named = opens(
        r"(?:my|the|our) (?P<thing>(?:\w+ ){0,3}(?:code|number|address|name|password|day)) <be>", clause.plain
    )
    subject = gist(named["thing"] if named else clause.plain) or clause.plain
    return replace(stated(FactKind.OTHER, subject, clause.said()), quote=text[clause.start : clause.end])
