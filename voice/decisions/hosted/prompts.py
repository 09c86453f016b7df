"""The texts under data/, and the record of a turn that they speak of."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from symptoms.language.reports import Context, Reading, Report
from voice.thread.recollections import Recollection

_DATA = Path(__file__).with_name("data")
QUESTIONS = yaml.safe_load((_DATA / "questions.yaml").read_text(encoding="utf-8"))
EXTRACTION = (_DATA / "extraction.txt").read_text(encoding="utf-8")

MOST_SHOWN = 24  # entries in each list
LONGEST_QUESTION = 600  # characters; what Juno asked comes last
_NEVER_SENT = ("entry_id", "quote")


@dataclass(frozen=True, kw_only=True)
class Case:
    """One turn, as it is put to a model. Entries go by ids such as "h0", which mean nothing outside this case."""

    text: str
    context: Context
    local: Reading
    candidates: tuple[Report, ...] = ()
    recollections: Mapping[str, Recollection] = field(default_factory=dict)  # by passage id
    whole_turn: str = ""  # `text` has had its requests taken out, but danger may lie in any of the words

    @property
    def draft(self) -> dict[str, Report]:
        return _numbered("d", self.local.reports)

    @property
    def just_saved(self) -> dict[str, Report]:
        return _numbered("s", (entry for entry in self.context.recent if entry.entry_id in self.context.focus))

    @property
    def history(self) -> dict[str, Report]:
        return _numbered("h", self.candidates)

    @property
    def memories(self) -> dict[str, str]:
        """The id of each one's passage."""
        return {f"m{index}": passage_id for index, passage_id in enumerate(self.recollections)}

    def record(self, *, with_history: bool) -> dict[str, Any]:
        lists = {"draft": self.draft, "just_saved": self.just_saved, "history": self.history if with_history else {}}
        recalled = {short_id: self.recollections[pk] for short_id, pk in self.memories.items() if with_history}
        return {
            "now": self.context.now.isoformat(timespec="minutes"),
            "juno_said": self.context.question[-LONGEST_QUESTION:],
            "patient_said": (with_history and self.whole_turn) or self.text,
            **{name: [_shown(*item) for item in entries.items()] for name, entries in lists.items()},
            "memories": [{"id": name, "on": str(each.on), "text": each.text} for name, each in recalled.items()],
        }


def _numbered(prefix: str, reports: Iterable[Report]) -> dict[str, Report]:
    return {f"{prefix}{index}": report for index, report in zip(range(MOST_SHOWN), reports, strict=False)}


def _shown(short_id: str, report: Report) -> dict[str, Any]:
    times = {"at": report.at, "ended_at": report.ended_at}
    values = vars(report) | {name: at and at.isoformat(timespec="minutes") for name, at in times.items()}
    return {"id": short_id} | {
        name: value for name, value in values.items() if name not in _NEVER_SENT and value not in (None, "")
    }
