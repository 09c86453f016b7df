"""A listener's own pages. The token in the address is all that identifies them."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from symptoms.form_pages import posted
from voice.studies.clips.responses import audio_response
from voice.studies.limits import public_limit
from voice.studies.links import full_address
from voice.studies.listening import admission, forms, recordings, selectors, services
from voice.studies.listening.arrival import Arrival
from voice.studies.listening.door import COOKIE
from voice.studies.listening.pages import form_methods, page, without_account
from voice.studies.models import Listener, State

Stage = Listener.Stage
ENDINGS: dict[str, str] = {Stage.FINISHED: "finished", Stage.SCREENED_OUT: "screened_out"}


@without_account
@public_limit
@require_safe
def listening(request: HttpRequest, token: str) -> HttpResponse:
    """Their own link, which always leads to where they left off."""
    listener = _listener(token)
    if listener.stage == Stage.WITHDRAWN:
        return _page(request, listener, "withdrawn", earlier=_other_rounds(request, listener))
    if ending := ENDINGS.get(listener.stage):
        return _page(request, listener, ending, way_back=selectors.way_back(listener))
    if listener.round.state != State.OPEN:
        return _page(request, listener, "too_late")
    if listener.stage == Stage.SCREENING:
        return redirect("listening_questions", token)
    if due := selectors.first_unrated(selectors.voices_of(listener)):
        return redirect("listening_voice", token, due.place)
    return redirect("listening_picks", token)


@without_account
@public_limit
@form_methods
def questions(request: HttpRequest, token: str) -> HttpResponse:
    listener = _listener(token)
    form = forms.ScreeningForm(posted(request), listener=listener)
    if not admission.is_at(listener, Stage.SCREENING) or form.submit():
        return redirect("listening", token)
    return _page(request, listener, "questions", form=form)


@without_account
@public_limit
@form_methods
def rate(request: HttpRequest, token: str, place: int) -> HttpResponse:
    listener = _listener(token)
    voices = selectors.voices_of(listener)
    voice = selectors.within_reach(voices, place)
    if not (voice and admission.is_at(listener, Stage.LISTENING)):
        return redirect("listening", token)
    form = forms.RatingForm(posted(request), listener=listener, voice=voice)
    if form.submit():
        return redirect("listening", token)
    # On a fresh page, having been sent the recording is not enough: they may have stopped it and left.
    heard = bool(voice.rating) or (form.is_bound and selectors.has_heard(listener, voice.candidate))
    cues = recordings.cues(voice.candidate)
    return _page(request, listener, "voice", form=form, voice=voice, voices=voices, cues=cues, heard=heard)


@without_account
@public_limit
@require_safe
def audio(request: HttpRequest, token: str, place: int) -> HttpResponse:
    listener = _listener(token)
    voice = selectors.within_reach(selectors.voices_of(listener), place)
    if not (voice and admission.is_at(listener, Stage.LISTENING)):
        raise Http404
    response = audio_response(request, recordings.recording(voice.candidate))
    if request.method == "GET" and response.content:
        services.note_playing(listener=listener, candidate=voice.candidate)
    return response


@without_account
@public_limit
@form_methods
def picks(request: HttpRequest, token: str) -> HttpResponse:
    listener = _listener(token)
    voices = selectors.voices_of(listener)
    form = forms.PicksForm(posted(request), listener=listener, voices=voices)
    if not admission.is_at(listener, Stage.LISTENING) or selectors.first_unrated(voices) or form.submit():
        return redirect("listening", token)
    main = listener.round.study.scales.first()
    reminders = [(voice, voice.rating.scores.get(str(main.pk)) if voice.rating and main else None) for voice in voices]
    return _page(request, listener, "picks", form=form, voices=voices, reminders=reminders, main_scale=main)


@without_account
@public_limit
@form_methods
def withdraw(request: HttpRequest, token: str) -> HttpResponse:
    listener = _listener(token)
    if request.method == "POST":
        services.withdraw(listener=listener)
    if listener.stage == Stage.WITHDRAWN:
        return redirect("listening", token)
    return _page(request, listener, "withdraw", earlier=_other_rounds(request, listener))


def _listener(token: str) -> Listener:
    return get_object_or_404(Listener.objects.select_related("round__study"), token=token)


def _other_rounds(request: HttpRequest, listener: Listener) -> list[Listener]:
    """While a round is open the study's link leads into it, so this is their only way to the earlier ones."""
    study, cookie = listener.round.study, request.COOKIES.get(COOKIE, "")
    arrival = Arrival(study=study, cookie=cookie, invitation=listener.invitation, panel_id=listener.panel_id)
    return [part for part in admission.withdrawable(arrival) if part != listener]


def _page(request: HttpRequest, listener: Listener, name: str, **context: Any) -> HttpResponse:
    own_link = full_address(request, "listening", listener.token)
    theirs = {"token": listener.token, "own_link": own_link, "panel_id": listener.panel_id}
    return page(request, name, study=listener.round.study, **theirs, **context)
