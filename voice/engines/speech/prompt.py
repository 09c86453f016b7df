"""What the recogniser is told to expect. Without it, Whisper misspells most medicines."""

import re
from importlib.resources import files

COMMON_TERMS = files(__package__).joinpath("glossary.txt").read_text().splitlines()
MOST_OWN_TERMS = 16  # every term lengthens each recognition
MOST_TERM_LENGTH = 30
MOST_CONTEXT_WORDS = 20


def recogniser_prompt(own_terms: list[str], question: str, said_so_far: str) -> str:
    own = [term for term in own_terms if len(term) <= MOST_TERM_LENGTH][:MOST_OWN_TERMS]
    terms = ", ".join(dict.fromkeys([*own, *COMMON_TERMS]))
    # After sample answers a lone "five" is heard as a number, and not as "bye".
    samples = ["Three. Seven."] if re.search(r"\bten\b", question) else []
    return " ".join([f"{terms}.", *samples, *f"{question} {said_so_far}".split()[-MOST_CONTEXT_WORDS:]])
