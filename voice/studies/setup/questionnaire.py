"""What listeners are told and asked, as plain values, and what a new study starts with."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from voice.studies.models import Study

MOST_LINES, MOST_QUESTIONS, MOST_SCALES, MOST_TAGS = 5, 6, 5, 10


@dataclass(frozen=True, kw_only=True)
class Questionnaire:
    title: str
    consent: str
    lines: list[str]
    questions: list[dict[str, Any]]  # the fields of each Question
    scales: list[dict[str, Any]]  # the fields of each Scale
    tags: list[str]


def questionnaire_of(study: Study) -> Questionnaire:
    return Questionnaire(
        title=study.title,
        consent=study.consent,
        lines=[line.text for line in study.lines.all()],
        questions=[dict(row) for row in study.questions.values("text", "admits")],
        scales=[dict(row) for row in study.scales.values("name", "low", "high", "middle_is_best")],
        tags=[tag.text for tag in study.tags.all()],
    )


def usual_questionnaire() -> Questionnaire:
    consent = [
        _(
            "We are choosing a voice for Juno, a spoken journal for people with long-term illness. "
            "You will hear a few short lines in several voices, and say what you think of each."
        ),
        _(
            "We keep your answers and comments, and your panel id if a panel sent you. We don’t ask for your name, "
            "and your answers are never linked to a journal. Totals may be published. Comments are not."
        ),
        _("Taking part is your choice. You can rest and come back, or withdraw and have your answers erased."),
    ]
    return Questionnaire(
        title="",
        consent="\n\n".join(consent),
        # A greeting, an acknowledgement and a kindness: the three things that Juno says most.
        lines=[
            _("Good morning. How are you feeling today?"),
            _("Got it, dizziness at seven. That’s a little higher than yesterday."),
            _("That sounds like a hard day. We can stop here, and you can rest."),
        ],
        questions=[
            {"text": _("Are you 18 or older?"), "admits": True},
            {"text": _("Do you live with a long-term illness that limits your energy?"), "admits": None},
        ],
        scales=[
            {"name": _("Overall"), "low": _("Dislike it"), "high": _("Like it"), "middle_is_best": False},
            {"name": _("Warmth"), "low": _("Cold"), "high": _("Warm"), "middle_is_best": False},
            {"name": _("Pace"), "low": _("Too slow"), "high": _("Too fast"), "middle_is_best": True},
        ],
        tags=[
            _("Talks down to me"),
            _("Sounds robotic"),
            _("Too cheerful"),
            _("Tiring to listen to"),
            _("Calming"),
            _("Easy to follow"),
        ],
    )
