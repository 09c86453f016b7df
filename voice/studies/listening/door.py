"""The links that a study hands out: consent, or the reason that someone can't take part."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from voice.studies.limits import joining_limit
from voice.studies.listening import admission, selectors, services
from voice.studies.listening.arrival import Arrival, Refusal, RefusedError
from voice.studies.listening.pages import form_methods, page, without_account
from voice.studies.models import Invitation, Study, new_token

COOKIE, COOKIE_PATH, COOKIE_AGE = "listener", "/listen/", timedelta(days=400)


@without_account
@joining_limit
@form_methods
def listen(request: HttpRequest, token: str) -> HttpResponse:
    return _door(request, get_object_or_404(Study, token=token))


@without_account
@joining_limit
@form_methods
def listen_invited(request: HttpRequest, code: str) -> HttpResponse:
    invitation = get_object_or_404(Invitation.objects.select_related("study"), code=code)
    return _door(request, invitation.study, invitation)


def _door(request: HttpRequest, study: Study, invitation: Invitation | None = None) -> HttpResponse:
    cookie = request.COOKIES.get(COOKIE) or new_token()
    panel_id = request.GET.get(study.panel_parameter, "").strip() if study.panel_parameter else ""
    response = _answer(request, Arrival(study=study, cookie=cookie, invitation=invitation, panel_id=panel_id))
    # Set before consent, so that both halves of a double tap carry it. It is sent to no page of the journal.
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(COOKIE, cookie, COOKIE_AGE, path=COOKIE_PATH, secure=secure, httponly=True, samesite="Lax")
    return response


def _answer(request: HttpRequest, arrival: Arrival) -> HttpResponse:
    posted = request.method == "POST"
    try:
        if posted and request.COOKIES.get(COOKIE):
            return redirect("listening", services.join(arrival=arrival).token)
        if listener := admission.part_under_way(arrival):
            return redirect("listening", listener.token)
        round = admission.round_for(arrival)
    except RefusedError as error:
        return _refused(request, arrival, error.refusal)
    context = {"round": round, "minutes": selectors.minutes(round), "panel_id": arrival.panel_id, "no_cookie": posted}
    return page(request, "consent", study=arrival.study, earlier=admission.withdrawable(arrival), **context)


def _refused(request: HttpRequest, arrival: Arrival, refusal: Refusal) -> HttpResponse:
    screened_out = refusal == Refusal.NOT_FRESH and arrival.panel_id
    way_back = selectors.panel_link(arrival.study.screened_out_link, arrival.panel_id) if screened_out else ""
    context = {"refusal": refusal, "earlier": admission.withdrawable(arrival), "way_back": way_back}
    return page(request, "refused", study=arrival.study, **context)
