"""Ratings whose scale the file doesn't state. Juno always asks, and suggests only what the numbers point to."""

from collections import defaultdict
from collections.abc import Iterable

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Question
from symptoms.exchange.formats.spreadsheet.layout import SYMPTOM_SCALE
from symptoms.exchange.formats.spreadsheet.values import Numbers, Said, bare_rating

SCALES = ((0, 3), (0, 4), (0, 5), (1, 5), (0, 10), (1, 10), (0, 100))
UNKNOWN = "unknown"


def scale_questions(everything: Iterable[Said], number: Numbers) -> list[Question]:
    grades: dict[str, set[float]] = defaultdict(set)
    names = {}
    for said in dict.fromkeys(everything):
        if (grade := bare_rating(said, number)) is not None:
            grades[said.scale_key].add(grade)
            names[said.scale_key] = said.name
    return [_question(key, names[key], sorted(seen)) for key, seen in grades.items()]


def _question(key: str, name: str, grades: list[float]) -> Question:
    choices = {f"{low}-{high}": _("From %(low)d to %(high)d") % {"low": low, "high": high} for low, high in SCALES}
    choices |= {"yes-no": _("1 is yes and 0 is no"), UNKNOWN: _("I’m not sure: keep the numbers as they are")}
    if key == SYMPTOM_SCALE:
        text = _("What scale did you rate your symptoms on?")
    else:
        text = _("What scale did you rate “%(name)s” on?") % {"name": name}
    # A 3 may be the worst of three or a mild day out of ten. Only ratings above five rule out the short scales.
    # One number past ten among many is a slip of the finger, and doesn't make the scale longer.
    past_ten = sum(grade > 10 for grade in grades)
    out_of_ten = any(5 < grade <= 10 for grade in grades) and past_ten <= (len(grades) > 3)
    return Question(
        key=key,
        text=text,
        choices=choices,
        default="0-10" if out_of_ten else UNKNOWN,
        examples=tuple(f"{grade:g}" for grade in dict.fromkeys((grades[0], grades[len(grades) // 2], grades[-1]))),
    )
