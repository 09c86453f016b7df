from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_countries import countries

from accounts.models import ApiToken, User
from accounts.places import validate_timezone, zone_choices

PASSWORD_HELP = _("At least 8 characters. A few ordinary words work well.")


class ZoneSelect(forms.Select):
    """Offers today's zones, and whichever other one is already chosen."""

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        self.choices = [("", _("Choose a time zone")), *zone_choices(including=value)]
        return super().get_context(name, value, attrs)


def _timezone_field() -> forms.Field:
    return forms.CharField(
        label=_("Time zone"),
        help_text=_("So that “this morning” means your morning."),
        validators=[validate_timezone],
        widget=ZoneSelect,
    )


def _country_field(*, required: bool) -> forms.Field:
    return forms.ChoiceField(
        label=_("Country"),
        help_text=_("So that Juno shows the right emergency numbers."),
        choices=lambda: [("", _("Choose a country")), *countries],
        required=required,
    )


class PlainFields(forms.Form):
    """Each of allauth's fields is asked once, under a label that its placeholder doesn't repeat."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.pop("password2", None)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.label = field.label and field.label.replace(" Password", " password")
            if name in ("email", "login"):
                field.widget.attrs["autocomplete"] = "username"  # what password managers look for
            if name == "password1":
                field.help_text = PASSWORD_HELP


class SignupForm(PlainFields, allauth.SignupForm):
    timezone = _timezone_field()
    country = _country_field(required=True)

    field_order = ["email", "password1", "timezone", "country"]

    def custom_signup(self, request: HttpRequest, user: User) -> None:
        user.timezone, user.country = self.cleaned_data["timezone"], self.cleaned_data["country"]
        user.save(update_fields=["timezone", "country"])


class LoginForm(PlainFields, allauth.LoginForm):
    pass


class ResetPasswordForm(PlainFields, allauth.ResetPasswordForm):
    pass


class ResetPasswordKeyForm(PlainFields, allauth.ResetPasswordKeyForm):
    pass


class ChangePasswordForm(PlainFields, allauth.ChangePasswordForm):
    pass


class ReauthenticateForm(PlainFields, allauth.ReauthenticateForm):
    """Wrong guesses count towards the same limit as signing in."""


class PreferencesForm(forms.ModelForm):
    timezone = _timezone_field()
    country = _country_field(required=False)

    class Meta:
        model = User
        fields = ["patience", "timezone", "country"]
        widgets = {"patience": forms.RadioSelect}
        labels = {"patience": _("When you stop in the middle of a sentence, how long should Juno wait?")}
        help_texts = {"patience": _("Juno still answers promptly when you sound finished.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.is_patient:
            del self.fields["patience"], self.fields["country"]
            self.fields["timezone"].help_text = ""


class TokenForm(forms.ModelForm):
    class Meta:
        model = ApiToken
        fields = ["name"]
        labels = {"name": _("What is the new token for?")}
        widgets = {"name": forms.TextInput(attrs={"autocomplete": "off"})}
