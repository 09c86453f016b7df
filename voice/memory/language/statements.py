"""What every kind of fact has in common."""

from voice.memory.language.shapes import FactKind, Statement

LONGEST_TEXT = 300
LONGEST_NAME = 120  # of a subject or a label


def stated(kind: FactKind, subject: str, text: str) -> Statement:
    """The reader adds the quote."""
    text = shortened(text, LONGEST_TEXT)
    return Statement(kind=kind, subject=subject.lower()[:LONGEST_NAME], text=text[:1].upper() + text[1:], quote="")


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rsplit(" ", 1)[0] + "…"
