"""Questions about what Juno brings up itself.

A medicine or a crash is named outside the question, or the reader would take a yes for a dose or another crash.
"""

from datetime import date

from voice.engines.dialogue.phrasebook import Phrasebook
from voice.engines.interface import Reply, Thread
from voice.thread.outcomes import Question


def offer(question: Question, book: Phrasebook) -> Reply:
    day = f"{question.on:%A}" if question.on else ""
    return Reply(book.say(f"ask_{question.topic}", name=question.about, day=day), question)


def greeting(thread: Thread, book: Phrasebook, today: date) -> Reply:
    if not (day := thread.question.on):
        return Reply(book.say("greeting_news", what=thread.label), thread.question)
    days = (today - day).days
    whose = "yesterday's" if days == 1 else f"{day:%A}'s" if days < 7 else "the"
    return Reply(book.say("greeting_how_it_went", whose=whose, what=thread.label), thread.question)
