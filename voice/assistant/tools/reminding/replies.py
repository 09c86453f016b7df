"""What both reminder tools say."""

from datetime import datetime

from django.urls import reverse
from django.utils.translation import gettext as _

from symptoms.reminders import wording
from voice.assistant.results import Ambiguous, Answer, Link, Scope
from voice.assistant.steps import Gap, Remind, Reminders


def day_of(at: datetime, scope: Scope) -> str:
    return wording.day(at.astimezone(scope.owner.zone).date(), scope.now.date())


def ask(question: str, step: Remind | Reminders, field: str, *choices: str) -> Ambiguous:
    return Ambiguous(question=question, gap=Gap(step=step, field=field, choices=choices))


def answer(*sentences: str, changed: bool = False) -> Answer:
    link = Link(_("Reminders"), reverse("reminders"))
    return Answer(text=" ".join(filter(None, sentences)), links=(link,), changed=changed)
