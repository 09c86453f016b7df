"""What Juno says of its memory. It reads remembered words back as the patient's own, and never acts on them."""

from datetime import date, datetime

from voice.engines.dialogue.person import as_a_request, to_second_person
from voice.engines.dialogue.phrasebook import Phrasebook
from voice.thread.recollections import MemoryAct, Origin, Recollection, Remembering

MOST_READ_BACK = 3
SPOKEN_CHARACTERS = 220  # before no further recollection is added


def told(memory: Remembering, book: Phrasebook, now: datetime) -> list[str]:
    """Empty unless the patient asked something of memory."""
    if memory.act == MemoryAct.NONE:
        return []
    if memory.act == MemoryAct.RECALL and memory.recalled:
        return _read_back(memory.recalled, book, now)
    if memory.act == MemoryAct.RECALL:
        return [book.say("memory_not_told"), memory.refusal] if memory.refusal else [book.say("memory_unknown")]
    return [book.say(f"memory_{memory.act}"), *filter(None, [memory.refusal])]


def _read_back(recalled: tuple[Recollection, ...], book: Phrasebook, now: datetime) -> list[str]:
    # A fact is the answer. A turn beside it would only repeat it at more length.
    alike = [each for each in recalled if each.origin == recalled[0].origin][:MOST_READ_BACK]
    said: list[str] = []
    for before, each in zip([None, *alike], alike, strict=False):
        words = to_second_person(each.text).rstrip(".?! ")
        if said and sum(map(len, said)) + len(words) > SPOKEN_CHARACTERS:
            break
        key = "memory_summary" if each.origin == Origin.SUMMARY else "memory_told"
        key = "memory_also" if before and before.on == each.on else key
        if request := as_a_request(words):
            key, words = "memory_asked", request
        said.append(book.say(key, when=day_in_words(each.on, now.date()), what=words))
    return said


def day_in_words(day: date, today: date) -> str:
    days = (today - day).days
    if days < 2:
        return "yesterday" if days == 1 else "earlier today"
    year = f", {day.year}" if days > 300 else ""
    return f"on {day:%A}" if days < 7 else f"on {day:%B} {day.day}{year}"
