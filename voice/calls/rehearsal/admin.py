from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts.admin import site
from voice.calls.rehearsal.models import DoctorAttempt
from voice.providers.admin import OnlyListed


@admin.register(DoctorAttempt, site=site)
class DoctorAttemptAdmin(OnlyListed):
    actions = None
    list_filter = ["role", "result"]
    list_display = ["recorded_at", "role", "model", "result", "reason", "completed_ms", "input_tokens", "output_tokens"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        about = _("Each request to a chat endpoint for one of the doctor’s lines. With no endpoint, there are none.")
        return super().changelist_view(request, {"title": _("Practice doctor attempts"), "subtitle": about})
