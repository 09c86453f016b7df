"""Having nothing to show has three meanings, and a clinician must be able to tell them apart."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from symptoms.summary.page import Figure, Line


@dataclass(frozen=True)
class Topic:
    label: str
    figures: Sequence[Figure]
    url: str = ""
    most: int = 6
    shared: bool = True
    partial: bool = False  # the patient left some of it out, so an empty one can't be called "none logged"


def lines_of(topics: Sequence[Topic]) -> list[Line]:
    """A line for each topic with figures, one for all that were never logged, and one for all that aren't shared."""
    lines = [
        Line(topic.label, topic.figures[: topic.most], len(topic.figures[topic.most :]), topic.url)
        for topic in topics
        if topic.figures
    ]
    empty = [topic for topic in topics if not topic.figures and not topic.partial]
    for reason, shared in ((_("None logged"), True), (_("Not shared"), False)):
        if labels := [topic.label.lower() for topic in empty if topic.shared == shared]:
            lines.append(Line(reason, [Figure("", ", ".join(labels))]))
    return lines
