from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from voice.studies.fields import ParagraphsField
from voice.studies.listening import services
from voice.studies.listening.selectors import BlindVoice
from voice.studies.models import COMMENT_LENGTH, HIGHEST, LOWEST, Listener, Scale

SKIPPED = -1  # of a screening question that admits either answer
PICKS = {
    "favourite": _("Which is your favourite?"),
    "least_favourite": _("Which is your least favourite?"),
    "when_exhausted": _("Which would you want on a day when you’re exhausted?"),
}


class OneOf(forms.TypedChoiceField):
    """A row of buttons, whose values are whole numbers."""

    widget = forms.RadioSelect
    default_error_messages = dict.fromkeys(["required", "invalid_choice"], _("Choose one of these."))

    def __init__(self, label: Any, choices: dict[int, Any]) -> None:
        super().__init__(label=label, choices=choices, coerce=int)


class ScaleField(OneOf):
    def __init__(self, scale: Scale) -> None:
        super().__init__(scale.name, {point: point for point in range(LOWEST, HIGHEST + 1)})
        self.scale = scale


class StepForm(forms.Form):
    def __init__(self, data: Any, *, listener: Listener) -> None:
        super().__init__(data)
        self.listener, self.study = listener, listener.round.study

    def save(self) -> None:
        raise NotImplementedError

    def submit(self) -> bool:
        """Saves, or leaves the reason on the form beside all that they entered."""
        if self.is_valid():
            try:
                self.save()
                return True
            except ValidationError as error:
                self.add_error(None, error)
        return False


class ScreeningForm(StepForm):
    def __init__(self, data: Any, *, listener: Listener) -> None:
        super().__init__(data, listener=listener)
        self.questions = {f"question_{question.pk}": question for question in self.study.questions.all()}
        for name, question in self.questions.items():
            skip = {SKIPPED: _("Skip")} if question.admits is None else {}
            self.fields[name] = OneOf(question.text, {1: _("Yes"), 0: _("No"), **skip})

    def save(self) -> None:
        given = {question.pk: self.cleaned_data[name] for name, question in self.questions.items()}
        answers = {pk: bool(answer) for pk, answer in given.items() if answer != SKIPPED}
        services.screen(listener=self.listener, answers=answers)


class RatingForm(StepForm):
    tags = forms.TypedMultipleChoiceField(
        label=_("Do any of these fit?"), coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )
    comment = ParagraphsField(
        label=_("What made you feel that way?"),
        help_text=_("The people running the study will read this later. Leave out anything that could identify you."),
        max_length=COMMENT_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, data: Any, *, listener: Listener, voice: BlindVoice) -> None:
        super().__init__(data, listener=listener)
        self.voice = voice
        self.scales = {f"scale_{scale.pk}": scale for scale in self.study.scales.all()}
        self.fields |= {name: ScaleField(scale) for name, scale in self.scales.items()}
        self.fields["tags"].choices = list(self.study.tags.values_list("pk", "text"))  # type: ignore[attr-defined]
        if rating := voice.rating:
            scores = {f"scale_{pk}": score for pk, score in rating.scores.items()}
            self.initial = {"tags": rating.tags, "comment": rating.comment, **scores}

    def scale_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.scales]

    def save(self) -> None:
        services.rate(
            listener=self.listener,
            candidate=self.voice.candidate,
            scores={scale.pk: self.cleaned_data[name] for name, scale in self.scales.items()},
            tags=self.cleaned_data["tags"],
            comment=self.cleaned_data["comment"],
        )


class PicksForm(StepForm):
    def __init__(self, data: Any, *, listener: Listener, voices: list[BlindVoice]) -> None:
        super().__init__(data, listener=listener)
        self.candidates = {voice.place: voice.candidate for voice in voices}
        for name, question in PICKS.items():
            self.fields[name] = OneOf(question, {voice.place: voice.letter for voice in voices})

    def save(self) -> None:
        services.finish(listener=self.listener, **{name: self.candidates[self.cleaned_data[name]] for name in PICKS})
