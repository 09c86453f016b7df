import json
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone
from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from symptoms.language.model_files import ModelUnavailable
from symptoms.language.notes import note
from symptoms.language.reader import read
from symptoms.language.reports import Context
from symptoms.language.requests.habits import with_new_habits
from symptoms.language.requests.reader import read_requests
from symptoms.models import MAX_QUOTE_LENGTH
from symptoms.wire import report_json
from voice.decisions.overlaps import with_generalities_noted, without_generalities
from voice.decisions.safety import assess
from voice.memory.language.reader import read_for_memory


class Line(BaseModel):
    text: str = Field(max_length=MAX_QUOTE_LENGTH)
    question: str | None = Field(None, max_length=MAX_QUOTE_LENGTH)
    now: AwareDatetime | None = None


class Command(BaseCommand):
    help = 'Dry run of the decider. Reads lines of {"text", "question"?, "now"?}, and prints what each would log.'
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        for number, raw in enumerate(sys.stdin.buffer, start=1):
            if not raw.strip():
                continue
            try:
                self.stdout.write(json.dumps(_decide(Line.model_validate_json(raw))))
            except ValidationError as error:
                causes = (": ".join([*map(str, fault["loc"]), fault["msg"]]) for fault in error.errors())
                raise CommandError(f"Line {number}: {'; '.join(causes)}") from error
            except ModelUnavailable as error:
                raise CommandError(error) from error
            self.stdout.flush()


def _decide(line: Line) -> dict[str, Any]:
    context = Context(now=line.now or timezone.now(), question=line.question or "")
    generalities = read_for_memory(line.text, now=context.now, question=context.question).generalities
    requests = read_requests(without_generalities(line.text, generalities), context)
    reading = with_new_habits(read(requests.rest, context), requests, line.text, context)
    reading = with_generalities_noted(reading, generalities, context.now)
    # With no medicine list to go by, "my morning meds" is kept as a note.
    reports = [*reading.reports, *(note(each.quote, context.now) for each in requests.rounds)]
    return {
        "entries": [report_json(report) for report in reports],
        "safety": assess(line.text, question=context.question).level,
    }
