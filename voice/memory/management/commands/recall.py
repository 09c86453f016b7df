import json
import sys
from collections.abc import Iterator
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import IO, Annotated, Any, TypeVar

from dateutil import parser as dates
from django.core.management.base import BaseCommand, CommandError, CommandParser
from pydantic import BaseModel, BeforeValidator, Field, StrictInt, StrictStr, ValidationError

from symptoms.language.model_files import ModelUnavailable
from voice.memory.search.index import Document, Id, Index
from voice.memory.search.vectors import vector_of

RESULTS = 10
MOST_TURNS, MOST_CHARACTERS, MOST_LINE_BYTES = 200_000, 20_000, 256 * 1024


def _day(spelling: object) -> date:
    """Parsed twice, to notice a year or month that the parser would fill in."""
    if isinstance(spelling, str) and len(spelling) <= 100:
        try:
            one, other = (
                dates.parse(spelling, default=datetime(year, month, 1), ignoretz=True).date()  # noqa: DTZ001
                for year, month in ((2000, 1), (2004, 3))
            )
        except (ValueError, ArithmeticError):
            pass
        else:
            if one == other:
                return one
    raise ValueError("expected a date with its year, such as 2025-03-14 or 14 March 2025")


Day = Annotated[date, BeforeValidator(_day)]


class Turn(BaseModel):
    id: StrictInt | StrictStr
    date: Day
    speaker: str = Field("", max_length=200)
    text: str = Field(max_length=MOST_CHARACTERS)


class Question(BaseModel):
    text: str = Field(max_length=MOST_CHARACTERS)
    now: Day | None = None


Line = TypeVar("Line", bound=BaseModel)


class Command(BaseCommand):
    help = (
        'Dry run of retrieval. FILE has lines of {"id", "date", "speaker", "text"}. '
        'Reads lines of {"text", "now"?}, and prints the ten best ids for each.'
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        turns = _history(file)
        last_day = max((turn.date for turn in turns), default=date.min)
        try:
            index = Index()
            index.add(map(_document, turns))
            for _, question in _lines(sys.stdin.buffer, Question, source="Standard input"):
                hits = index.search(question.text, today=question.now or last_day, limit=RESULTS)
                self.stdout.write(json.dumps({"ids": [hit.id for hit in hits]}))
                self.stdout.flush()
        except ModelUnavailable as error:
            raise CommandError(error) from error


def _document(turn: Turn) -> Document:
    """A day's turns are one conversation."""
    return Document(
        id=turn.id,
        text=turn.text,
        on=turn.date,
        conversation=turn.date.isoformat(),
        speaker=turn.speaker,
        vector=vector_of(turn.text),
    )


def _history(file: Path) -> list[Turn]:
    turns: dict[Id, Turn] = {}
    try:
        with file.open("rb") as stream:
            for place, turn in _lines(stream, Turn, source=str(file)):
                if turn.id in turns:
                    raise CommandError(f"{place}: id: already used on an earlier line")
                if len(turns) == MOST_TURNS:
                    raise CommandError(f"{place}: a file may have at most {MOST_TURNS:,} turns")
                turns[turn.id] = turn
    except OSError as error:
        raise CommandError(f"Could not read {file}: {error.strerror}") from error
    return list(turns.values())


def _lines(stream: IO[bytes], shape: type[Line], *, source: str) -> Iterator[tuple[str, Line]]:
    for number, raw in enumerate(iter(partial(stream.readline, MOST_LINE_BYTES + 1), b""), start=1):
        place = f"{source}, line {number}"
        if len(raw) > MOST_LINE_BYTES:
            raise CommandError(f"{place}: longer than {MOST_LINE_BYTES // 1024} KB")
        try:
            if content := raw.removeprefix(b"\xef\xbb\xbf").strip():
                yield place, shape.model_validate_json(content)
        except ValidationError as error:
            causes = (": ".join([*map(str, fault["loc"][:1]), fault["msg"]]) for fault in error.errors())
            raise CommandError(f"{place}: {'; '.join(causes)}") from error
