"""A page that is one form, whose `save` calls a service."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render


class ServiceForm(forms.Form):
    def save(self) -> str:
        """Returns what to tell the patient. A ValidationError is shown on the form, with all that they typed."""
        raise NotImplementedError


def day_field(label: Any, **options: Any) -> forms.DateField:
    return forms.DateField(label=label, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), **options)


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def form_page(request: HttpRequest, form: ServiceForm, template: str, *, then: str, **context: Any) -> HttpResponse:
    if form.is_valid():
        try:
            messages.success(request, form.save())
            return redirect(then)
        except ValidationError as error:
            form.add_error(None, ValidationError(error.messages))
    return render(request, template, {"form": form, **context})
