"""The invited person's side. The link's secret is traded once for a note in their session of which share it opens."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.sharing import selectors, services
from accounts.sharing.forms import ReaderSignupForm
from accounts.sharing.models import Share, ShareQuerySet
from accounts.views import SignupView

SESSION_KEY = "invitation"


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def open_invitation(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "sharing/open.html")
    share = selectors.invited_by(request.POST.get("link", "").rpartition("#")[2].strip())
    request.session[SESSION_KEY] = str(share.pk) if share else None
    return redirect("invitation")


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def invitation(request: HttpRequest) -> HttpResponse:
    if not (share := _opened(request)):
        return _unusable(request)
    if not request.user.is_authenticated:
        return render(request, "sharing/invitation.html", {"share": share})
    obstacle = services.why_not(share=share, reader=request.user)
    if obstacle or request.method != "POST":
        return render(request, "sharing/invitation.html", {"share": share, "obstacle": obstacle})
    try:
        services.accept(share=share, reader=request.user)
    except ValidationError:
        return _unusable(request)
    messages.success(request, _("%s now shares with you.") % share.patient_name)
    return redirect("clinic")


class RegisterView(SignupView):
    """Open to whoever holds an invitation, even when sign-up is closed."""

    template_name = "sharing/register.html"

    def is_open(self) -> bool:
        self.share = _opened(self.request)
        return self.share is not None

    def closed(self) -> HttpResponse:
        return _unusable(self.request)

    def get_form_class(self) -> type[ReaderSignupForm]:
        return ReaderSignupForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"share": self.share}

    def form_valid(self, form: ReaderSignupForm) -> HttpResponse:
        try:
            with transaction.atomic():  # whoever loses a race for the invitation gets no account either
                return super().form_valid(form)
        except ValidationError:
            return self.closed()


def _noted(request: HttpRequest) -> ShareQuerySet:
    noted = request.session.get(SESSION_KEY)
    return Share.objects.filter(pk=noted) if noted else Share.objects.none()


def _opened(request: HttpRequest) -> Share | None:
    return _noted(request).inviting().first()


def _unusable(request: HttpRequest) -> HttpResponse:
    share = _noted(request).first()
    why = "unknown" if share is None else "used" if share.reader_id else share.state.value
    return render(request, "sharing/unusable.html", {"why": why}, status=410)
