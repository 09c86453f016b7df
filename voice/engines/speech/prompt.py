"""What the recogniser is told to expect. Without it, Whisper misspells most medicines."""

import re
from importlib.resources import files

COMMON_TERMS = files(__package__).joinpath("glossary.txt").read_text().splitlines()
MOST_OWN_TERMS = 16  # every term lengthens each recognition
MOST_TERM_LENGTH = 30


def recogniser_prompt(own_terms: list[str], question: str) -> str:
    """The patient's previous sentence is left out: Whisper skips or copies a sentence that is much like its prompt."""
    own = [term for term in own_terms if len(term) <= MOST_TERM_LENGTH][:MOST_OWN_TERMS]
    terms = ", ".join(dict.fromkeys([*own, *COMMON_TERMS]))
    # After sample answers a lone "five" is heard as a number, and not as "bye".
    samples = ["Three. Seven."] if re.search(r"\bten\b", question) else []
    return " ".join([f"{terms}.", *samples, question]).strip()
