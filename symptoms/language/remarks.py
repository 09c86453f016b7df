"""Things that people say which are not for the journal, and deserve better than "I found nothing to log"."""

from symptoms.language.phrases import word_map, word_set
from symptoms.language.reports import Intent
from symptoms.language.vocabulary import plain_words


def remark_in(text: str) -> Intent | None:
    """Only for a turn in which nothing else was understood, so these phrases can never hide a report."""
    words = [word for word in plain_words(text).split() if word not in word_set("emphasis")]
    said = f" {' '.join(words)} "
    return next((Intent(kind) for phrase, kind in word_map("remarks").items() if f" {phrase} " in said), None)
