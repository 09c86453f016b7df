"""The words around what the assistant has to say. Its own words are never changed."""

from datetime import date

from voice.engines.dialogue.memories import day_in_words
from voice.engines.dialogue.phrasebook import Phrasebook
from voice.engines.interface import Bulletin, Reply


def read_out(bulletin: Bulletin, book: Phrasebook, today: date, *, greeting: bool) -> Reply:
    said = [book.say("greeting_short")] if greeting else []
    if bulletin.waiting_since:  # or "today" in an old answer would mislead
        said.append(book.say("news_waiting", when=day_in_words(bulletin.waiting_since, today).removeprefix("on ")))
    if bulletin.others and bulletin.question:
        said += [_others(bulletin.others, book), bulletin.text]  # nothing may follow a question
    else:
        said += [bulletin.text, _others(bulletin.others, book)]
    if greeting and not bulletin.question:
        said.append(book.say("greeting_after_news"))
    return Reply(" ".join(filter(None, said)), bulletin.question)


def _others(count: int, book: Phrasebook) -> str:
    return book.say("news_other" if count == 1 else "news_others", count=count) if count else ""
