"""What the model is told silently about the assistant's work, and about what happens on the screen."""

from openai.types.live import ClientEventParam

from voice.engines.interface import Backdrop
from voice.engines.live import notes

WORDS = notes.MESSAGES["backdrop"]
MOST_APPROVALS, MOST_JOBS = 2, 5
STATEMENT_BYTES, TITLE_BYTES = 450, 100


class BackdropNotes:
    """A session gets the state of things whenever that differs from what it was last told."""

    def __init__(self) -> None:
        self._latest = self._told = Backdrop()

    def after(self, backdrop: Backdrop) -> list[ClientEventParam]:
        self._latest = backdrop
        happened = [
            WORDS[each.kind].format(quoted=notes.as_data(each.text, STATEMENT_BYTES)) for each in backdrop.happened
        ]
        return [*notes.packed("on_screen", happened), *self._state()]

    def afresh(self) -> list[ClientEventParam]:
        """For a session that knows nothing yet. What happened before it began is in its history, or in the journal."""
        self._told = Backdrop()
        return self._state()

    def _state(self) -> list[ClientEventParam]:
        before, now, self._told = self._told, self._latest, self._latest
        lines = []
        if now.jobs != before.jobs:
            lines += _listed("job", now.jobs, MOST_JOBS, TITLE_BYTES)
        if now.approvals != before.approvals:
            lines += _listed("approval", now.approvals[::-1], MOST_APPROVALS, STATEMENT_BYTES)
        return notes.packed("assistant", lines)


def _listed(key: str, items: tuple[str, ...], most: int, size: int) -> list[str]:
    lines = [WORDS[key].format(quoted=notes.as_data(item, size)) for item in items[:most]]
    return [*lines, *([WORDS["more"]] if items[most:] else [])] or [WORDS[f"no_{key}"]]
