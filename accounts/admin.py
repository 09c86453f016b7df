"""The admin manages who may sign in. Nothing here shows a journal, or can set a password, email or token."""

from typing import Any

from allauth.mfa.models import Authenticator
from django import forms
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _

from accounts.forms import ZoneSelect
from accounts.models import Installation, User
from accounts.places import country_of
from accounts.sharing.services import revoke_all
from accounts.tokens import revoke_tokens

UNUSED_ROUTES = {"autocomplete", "logout", "password_change", "password_change_done", "view_on_site"}
CONSEQUENCES = {
    "role": _("Changing it ends every share that they gave or hold."),
    "is_active": _("Untick it to keep them out. Nothing is deleted."),
}


class Site(admin.AdminSite):
    """Apart from Django's default site, where other apps register models such as allauth's email addresses."""

    site_header = site_title = _("Juno admin")
    index_title = _("People and settings")
    enable_nav_sidebar = False
    final_catch_all_view = False

    def get_urls(self) -> list[Any]:
        return [route for route in super().get_urls() if getattr(route, "name", None) not in UNUSED_ROUTES]

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        permitted = super().admin_view(view, cacheable)

        def for_admins(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            if not self.has_permission(request):
                raise PermissionDenied
            return permitted(request, *args, **kwargs)

        return for_admins

    @method_decorator(login_not_required)
    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # Django's own form has no limit on guesses.
        return redirect_to_login(request.GET.get("next", reverse("admin:index")))


site = Site()


class Guarded(admin.ModelAdmin):
    def get_urls(self) -> list[Any]:
        return [route for route in super().get_urls() if route.name]  # without Django's redirect from old addresses

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # By default the address bar can filter on any column, and so spell out a password's hash.
        return lookup.removesuffix("__exact") in self.list_filter


class NeverDeleted(Guarded):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # deleting a person would destroy their journal, and Django would list its entries first


class SingleRow(NeverDeleted):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        row = self.get_queryset(request).get_or_create()[0]
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", row.pk)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(User, site=site)
class PersonAdmin(NeverDeleted):
    list_display = ["email", "role", "is_active", "last_login", "two_step", "tokens"]
    list_filter = ["role", "is_active"]
    search_fields = ["email"]
    show_facets = admin.ShowFacets.NEVER
    ordering = ["email"]
    actions = ["revoke_their_tokens"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": _("People")})

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        people = super().get_queryset(request).filter(erasing_at=None)
        second_factors = Authenticator.objects.filter(user=OuterRef("pk"))
        return people.annotate(token_count=Count("api_tokens"), has_second_factor=Exists(second_factors))

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        return ["email", "role", "is_active", "last_login"] if obj else ["email", "role", "timezone"]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj == request.user:  # whoever makes a change is still an admin after it, so one always remains
            return self.get_fields(request, obj)
        return ["email", "last_login"] if obj else []

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> type[forms.ModelForm]:
        help_texts = CONSEQUENCES if obj else {}
        return super().get_form(request, obj, change, widgets={"timezone": ZoneSelect}, help_texts=help_texts, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: forms.ModelForm, change: bool) -> None:
        if change:
            obj.save(update_fields=form.changed_data)
            if "role" in form.changed_data:
                revoke_all(user=obj)
            return
        obj.set_unusable_password()
        obj.country = country_of(obj.timezone)
        obj.save()
        if settings.EMAIL_URL:
            self.message_user(request, _("To choose a password, they use “Forgot your password?” on the sign-in page."))
        else:
            self.message_user(request, _("For a link to choose a password, run: juno resetpassword %s") % obj.email)

    @admin.display(description=_("two-step sign-in"), boolean=True, ordering="has_second_factor")
    def two_step(self, person: Any) -> bool:
        return person.has_second_factor

    @admin.display(description=_("API tokens"), ordering="token_count")
    def tokens(self, person: Any) -> int:
        return person.token_count

    @admin.action(description=_("Revoke their API tokens"), permissions=["change"])
    def revoke_their_tokens(self, request: HttpRequest, people: QuerySet[User]) -> None:
        self.message_user(request, _("Tokens revoked: %d") % sum(revoke_tokens(user=person) for person in people))


@admin.register(Installation, site=site)
class InstallationAdmin(SingleRow):
    readonly_fields = ["closed_by_operator"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["closed_by_operator" if settings.SIGNUP_CLOSED else "signup_open", "contact"]

    @admin.display(description=_("sign-up"))
    def closed_by_operator(self, installation: Installation) -> Any:
        return _("Closed by JUNO_SIGNUP, in the server’s environment.")
