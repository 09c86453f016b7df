"""The patient's side of sharing."""

from urllib.parse import urlsplit
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from accounts.sharing import selectors, services
from accounts.sharing.forms import InviteForm, LinkForm
from accounts.sharing.models import Share, State

ENDED_SHOWN = 20


@patient_required
@require_safe
def sharing(request: SignedInRequest) -> HttpResponse:
    shares = selectors.given_by(request.user)
    current = [share for share in shares if share.state in (State.INVITED, State.ACCEPTED)]
    ended = [share for share in shares if share not in current][:ENDED_SHOWN]
    days, log = selectors.access_log(request.user, page=request.GET.get("page"))
    return render(request, "sharing/sharing.html", {"current": current, "ended": ended, "days": days, "log": log})


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def invite(request: SignedInRequest) -> HttpResponse:
    form = InviteForm(request.POST or None, initial={"patient_name": selectors.name_last_given(request.user)})
    if not (made := form.save(request.user)):
        return render(request, "sharing/invite.html", {"form": form})
    return _show_link(request, *made)


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def link(request: SignedInRequest, share_id: UUID) -> HttpResponse:
    """For an invitation that the assistant prepared, or whose link was lost."""
    share = get_object_or_404(request.user.shares_given, pk=share_id)
    if share.state != State.INVITED:
        messages.info(request, _("That invitation has been accepted or has ended, so it needs no link."))
        return redirect("sharing")
    name = share.patient_name or selectors.name_last_given(request.user)
    form = LinkForm(request.POST if request.method == "POST" else None, initial={"patient_name": name})
    if not (secret := form.save(share)):
        return render(request, "sharing/make_link.html", {"form": form, "share": share})
    return _show_link(request, share, secret)


@patient_required
@require_POST
def revoke(request: SignedInRequest, share_id: UUID) -> HttpResponse:
    share = get_object_or_404(request.user.shares_given, pk=share_id)
    services.revoke(share=share)
    messages.success(request, _("%s can’t see your journal now.") % share.label)
    return redirect("sharing")


def _show_link(request: SignedInRequest, share: Share, secret: str) -> HttpResponse:
    site = settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")
    # A browser sends what follows the # to no server: it reaches no proxy's log, and no Referer.
    link = f"{site}{reverse('open_invitation')}#{secret}"
    only_here = urlsplit(site).hostname in ("localhost", "127.0.0.1", "::1")
    return render(request, "sharing/link.html", {"share": share, "link": link, "only_here": only_here})
