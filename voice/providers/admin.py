"""Endpoints, caps, faults and usage. Nothing here shows a key, or a word that anyone said."""

from datetime import timedelta
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.admin import Guarded, SingleRow, site
from voice.providers import faults, usage
from voice.providers.attempts import ReplyAttempt
from voice.providers.catalogue import chat_service, configured_services
from voice.providers.causes import explain
from voice.providers.models import ChatEndpoint, Limits, LiveUsage, PatientCap, ProviderFault
from voice.thread.models import Call
from voice.thread.notify import nudge_open


def tell_calls() -> None:
    nudge_open(Call.objects.filter(active_at__gt=timezone.now() - timedelta(days=1)))


class FeltInCalls(Guarded):
    actions = None

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        tell_calls()

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        super().delete_model(request, obj)
        tell_calls()


class OnlyListed(Guarded):
    list_display_links = None

    def get_urls(self) -> list[Any]:
        return [route for route in super().get_urls() if route.name.endswith("_changelist")]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission


@admin.register(ChatEndpoint, site=site)
class ChatEndpointAdmin(FeltInCalls):
    list_display = ["role", "label", "base_url", "model", "state"]
    ordering = ["pk"]

    @admin.display(description=_("state"))
    def state(self, chat: ChatEndpoint) -> Any:
        service = chat_service(chat)
        if not service.endpoint.api_key:
            return _("No key in %s") % chat.key_name
        return _("On, for patients who agree") if service in faults.working(configured_services()) else _("Paused")


@admin.register(Limits, site=site)
class LimitsAdmin(FeltInCalls, SingleRow):
    pass


@admin.register(PatientCap, site=site)
class PatientCapAdmin(FeltInCalls):
    list_display = ["patient", "daily_minutes"]
    ordering = ["patient__email"]

    def get_empty_value_display(self) -> Any:
        return _("No cap")

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "patient":  # without Django's buttons for adding and editing people
            return db_field.formfield(queryset=db_field.related_model.objects.order_by("email"))
        return super().formfield_for_dbfield(db_field, request, **kwargs)


@admin.register(ProviderFault, site=site)
class FaultAdmin(OnlyListed):
    list_display = ["provider", "purpose", "model", "code", "cause", "count", "last_at"]
    actions = ["clear"]

    @admin.display(description=_("cause"))
    def cause(self, fault: ProviderFault) -> str:
        return explain(fault.code)

    @admin.action(description=_("Clear, and let Juno try again"))
    def clear(self, request: HttpRequest, chosen: QuerySet[ProviderFault]) -> None:
        self.message_user(request, _("Faults cleared: %d") % chosen.delete()[0])
        tell_calls()


@admin.register(LiveUsage, site=site)
class UsageAdmin(OnlyListed):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        rows = usage.totals_by_patient()
        context = {
            "title": _("Live voice usage"),
            "opts": self.opts,
            "rows": rows,
            "all_minutes": sum(row.minutes for row in rows),
            "clip_minutes": usage.clip_minutes(),
            "days": usage.REPORTED_DAYS,
        }
        return TemplateResponse(request, "admin/providers/usage.html", site.each_context(request) | context)


@admin.register(ReplyAttempt, site=site)
class AttemptAdmin(OnlyListed):
    actions = None
    list_filter = ["role", "result"]
    list_display = [
        *("recorded_at", "role", "model", "result", "reason"),
        *("first_chunk_ms", "committed_ms", "completed_ms", "input_tokens", "output_tokens"),
    ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        about = _("Each request to a chat endpoint for one of Juno’s replies. With no endpoint, there are none.")
        return super().changelist_view(request, {"title": _("Reply attempts"), "subtitle": about})
