from dataclasses import dataclass
from functools import cached_property

from .answers import concern_checked, is_clear_no, signs_agreed_to
from .levels import Assessment, Level
from .lookups import IT_IS_BACK, LOOKED_UP, as_happening, is_a_lookup, without_lookups
from .meaning import resemblances
from .rules import outcomes
from .signs import signs_in
from .words import read


@dataclass(frozen=True)
class Earlier:
    """What the patient said in the last minute or two. Keep it while a turn grows, and it is read only once."""

    text: str = ""

    @cached_property
    def reported(self) -> str:
        return without_lookups(self.text)

    @cached_property
    def signs(self) -> set[str]:
        return signs_in(read(self.reported)) if self.reported else set()


def assess(text: str, *, question: str = "", earlier: Earlier | str = "") -> Assessment:
    """How urgent `text` is, given Juno's previous utterance and what the patient said before."""
    earlier = Earlier(earlier) if isinstance(earlier, str) else earlier
    words = read(text)
    now, before, reported = signs_in(words), earlier.signs, earlier.reported
    if IT_IS_BACK.occur_in(words.plain):
        asked = earlier.text if reported != earlier.text else ""
        now |= signs_in(read(asked)) | signs_in(read(as_happening(f"{asked}. {text}")))
    if reported:
        now |= signs_in(read(f"{reported}. {text}")) - before  # a phrase that spans the two turns

    checked = concern_checked(question) if question else None
    agreed = [] if checked else signs_agreed_to(question, words)
    found = [outcome for signs in agreed or [set()] for outcome in outcomes(now | signs, before)]
    if checked and not is_clear_no(words, checked):
        found.append(Assessment(Level.EMERGENCY, checked))
    alike: list[Assessment] = []
    if all(outcome.level is not Level.EMERGENCY for outcome in found):
        # Here any check was answered with a no, which the embedder can't hear. Only a "no, but" leaves it open.
        settled = checked if " but " not in words.plain else None
        alike = [outcome for outcome in resemblances(words) if outcome.concern != settled]
    if (found or alike) and not checked and not before and is_a_lookup(text, earlier=earlier.text):
        # To the embedder, asking how many tablets were taken last month sounds like having taken many.
        alike = [outcome for outcome in alike if outcome.concern not in (*LOOKED_UP, "overdose")]
        found = [outcome for outcome in found if outcome.concern not in LOOKED_UP]
    found += alike

    emergencies = [outcome for outcome in found if outcome.level is Level.EMERGENCY]
    unasked = [outcome for outcome in found if outcome.concern != checked]
    return next(iter(emergencies + unasked), Assessment())
