"""The form of a whole study. Questions and scales are rows, of which the empty ones are ignored."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any
from uuid import uuid4

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from voice.studies.fields import ParagraphsField
from voice.studies.models import LINE_LENGTH, Question, Round, Scale, Study, Tag
from voice.studies.setup.forms import VoicesField, target_field
from voice.studies.setup.questionnaire import MOST_LINES, MOST_QUESTIONS, MOST_SCALES, MOST_TAGS, Questionnaire


def text_field(model: Any, name: str, **options: Any) -> forms.CharField:
    """As long as the column allows."""
    return forms.CharField(max_length=model._meta.get_field(name).max_length, **options)


def refuse_repeats(texts: Iterable[str]) -> None:
    seen = set()
    for text in texts:
        if text.casefold() in seen:
            raise ValidationError(_("“%s” is there twice.") % text)
        seen.add(text.casefold())


class ListField(forms.CharField):
    """One item on each row of a text box."""

    def __init__(self, *, most: int, longest: int, rows: int, **options: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": rows}), **options)
        self.most, self.longest = most, longest

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        items = [" ".join(row.split()) for row in super().clean(value).splitlines() if row.strip()]
        if len(items) > self.most:
            raise ValidationError(
                _("There are %(count)d, and %(most)d is the most.") % {"count": len(items), "most": self.most}
            )
        for item in items:
            quoted = {"item": Truncator(item).chars(30), "longest": self.longest}
            if len(item) > self.longest:
                raise ValidationError(_("“%(item)s” is longer than %(longest)d characters.") % quoted)
            if not any(letter.isalnum() for letter in item):
                raise ValidationError(_("“%(item)s” has no words.") % quoted)
        refuse_repeats(items)
        return items


class QuestionRow(forms.Form):
    text = text_field(Question, "text", label=_("Question"), required=False)
    admits = forms.NullBooleanField(
        label=_("Who may take part"),
        widget=forms.Select(
            choices=[("", _("Anyone")), (True, _("Those who say yes")), (False, _("Those who say no"))]
        ),
    )
    text.widget.attrs["placeholder"] = _("Add a question")


class ScaleRow(forms.Form):
    name = text_field(Scale, "name", label=_("Scale"), required=False)
    low = text_field(Scale, "low", label=_("1 means"), required=False)
    high = text_field(Scale, "high", label=_("7 means"), required=False)
    middle_is_best = forms.BooleanField(label=_("The middle is best"), required=False)
    name.widget.attrs["placeholder"] = _("Add a scale")

    def clean(self) -> dict[str, Any]:
        for end in ("low", "high"):
            if self.cleaned_data.get("name") and self.cleaned_data.get(end) == "":
                self.add_error(end, _("Say what this end of the scale means."))
        return self.cleaned_data


class Rows(forms.BaseFormSet):
    """A row counts if its first field is filled in."""

    @property
    def filled(self) -> list[dict[str, Any]]:
        first = next(iter(self.form.base_fields))
        return [row.cleaned_data for row in self.forms if row.cleaned_data.get(first)]


class QuestionRows(Rows):
    def clean(self) -> None:
        refuse_repeats(row["text"] for row in self.filled)


class ScaleRows(Rows):
    def clean(self) -> None:
        if not self.filled and not any(self.errors):
            raise ValidationError(_("Listeners need at least one scale to score on."))
        refuse_repeats(row["name"] for row in self.filled)


def rows_of(row: type[forms.Form], rows: type[Rows], most: int) -> Any:
    return forms.formset_factory(row, rows, extra=most, max_num=most, absolute_max=most, validate_max=True)


class StudyForm(forms.Form):
    title = text_field(Study, "title", label=_("Title"), help_text=_("Listeners see it, so don’t name a voice."))
    consent = ParagraphsField(
        label=_("Consent text"),
        max_length=Study._meta.get_field("consent").max_length,
        widget=forms.Textarea({"rows": 9}),
        help_text=_("Add who runs the study and how to reach them. Juno adds a note that the voices are AI."),
    )
    lines = ListField(
        label=_("Lines that every voice says"),
        most=MOST_LINES,
        longest=LINE_LENGTH,
        rows=4,
        help_text=_("One on each row, up to %d. Three short ones keep it brief.") % MOST_LINES,
    )
    tags = ListField(
        label=_("Tags that listeners can tick"),
        most=MOST_TAGS,
        longest=Tag._meta.get_field("text").max_length or 0,
        rows=6,
        required=False,
        help_text=_("One on each row, up to %d.") % MOST_TAGS,
    )

    def __init__(self, data: Any, *, start: Questionnaire, **initial: Any) -> None:
        super().__init__(data, initial=asdict(start) | initial)
        # A sent row is judged by itself: one that matched its initial values would be skipped as untouched.
        questions, scales = (start.questions, start.scales) if data is None else (None, None)
        self.questions = rows_of(QuestionRow, QuestionRows, MOST_QUESTIONS)(data, prefix="question", initial=questions)
        self.scales = rows_of(ScaleRow, ScaleRows, MOST_SCALES)(data, prefix="scale", initial=scales)

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.questions.is_valid(), self.scales.is_valid()])

    @property
    def questionnaire(self) -> Questionnaire:
        written = {name: self.cleaned_data[name] for name in ("title", "consent", "lines", "tags")}
        return Questionnaire(**written, questions=self.questions.filled, scales=self.scales.filled)


class NewStudyForm(StudyForm):
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)
    profiles = VoicesField(label=_("Voices to compare with it"))
    target = target_field(initial=Round._meta.get_field("target").default)
