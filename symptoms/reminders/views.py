from datetime import timedelta
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from accounts.push.services import Sent, server_keys
from accounts.push.views import THIS_DEVICE
from symptoms.form_pages import form_page, posted
from symptoms.reminders import answering, cards, forms, selectors, sending, services, wording
from symptoms.reminders.answering import Reply
from symptoms.reminders.models import About, Reminder
from symptoms.reminders.notifications import Notification, notices_for

SECONDS_BETWEEN_TESTS = 30
PAUSES = {"1": 1, "3": 3, "7": 7}  # days


@patient_required
@require_safe
def reminders(request: SignedInRequest) -> HttpResponse:
    owner, now = request.user, timezone.localtime()
    preferences, devices = selectors.preferences_of(owner), list(owner.devices.all())
    paused_until = selectors.paused_until(preferences, timezone.now())
    context = {
        "rows": [cards.reminder_card(each, preferences, now) for each in selectors.standing(owner, timezone.now())],
        "preferences": preferences,
        "paused_until": paused_until and wording.day(timezone.localdate(paused_until), now.date()),
        "quiet": [wording.clock(at) for at in (preferences.quiet_from, preferences.quiet_until) if at is not None],
        "by_email": sending.gets_email(preferences),
        "devices": devices,
        "this_device": next((each for each in devices if str(each.pk) == request.session.get(THIS_DEVICE)), None),
        "push_key": server_keys().for_browsers,
    }
    return render(request, "reminders/reminders.html", context)


@patient_required
def add(request: SignedInRequest) -> HttpResponse:
    about = request.GET.get("about")
    return _form_page(request, Reminder(owner=request.user, about=about if about in About.values else About.DOSE))


@patient_required
def edit(request: SignedInRequest, pk: UUID) -> HttpResponse:
    return _form_page(request, get_object_or_404(request.user.reminders, pk=pk))


@patient_required
@require_POST
def stop(request: SignedInRequest, pk: UUID) -> HttpResponse:
    reminder = get_object_or_404(request.user.reminders, pk=pk)
    services.stop_reminder(reminder=reminder)
    messages.success(request, _("Stopped this reminder: %s.") % wording.subject(reminder))
    return redirect("reminders")


@patient_required
def preferences(request: SignedInRequest) -> HttpResponse:
    form = forms.PreferencesForm(posted(request), preferences=selectors.preferences_of(request.user))
    return form_page(request, form, "reminders/preferences.html", then="reminders")


@patient_required
@require_POST
def pause(request: SignedInRequest) -> HttpResponse:
    days = PAUSES.get(request.POST.get("days", ""), 1)
    services.pause(owner=request.user, until=timezone.localdate() + timedelta(days=days))
    return redirect("reminders")


@patient_required
@require_POST
def resume(request: SignedInRequest) -> HttpResponse:
    services.resume(owner=request.user)
    messages.success(request, _("Reminders are back on."))
    return redirect("reminders")


@patient_required
@require_POST
def send_test(request: SignedInRequest) -> HttpResponse:
    if not cache.add(f"test-notification:{request.user.pk}", True, SECONDS_BETWEEN_TESTS):
        messages.error(request, _("Wait %d seconds between tests.") % SECONDS_BETWEEN_TESTS)
        return redirect("reminders")
    test = Notification(_("A test from Juno"), _("Reminders will arrive like this."))
    sent = sending.notify(
        preferences=selectors.preferences_of(request.user), notification=test, keep_for=timedelta(minutes=5)
    )
    if set(sent) == {Sent.ACCEPTED}:
        messages.success(request, _("Sent. It should arrive in a moment."))
    elif Sent.FAILED in sent:
        messages.error(request, _("A push or email service didn’t take the test. Try again later."))
    else:
        messages.error(request, _("A device is no longer set up. Turn notifications on again there."))
    return redirect("reminders")


@patient_required
@require_safe
def due(request: SignedInRequest) -> HttpResponse:
    return render(request, "reminders/panel.html", cards.due_panel(request.user))


@patient_required
@require_POST
def reply(request: SignedInRequest, pk: UUID) -> HttpResponse:
    notice, said, problem = get_object_or_404(request.user.notices, pk=pk), request.POST.get("reply", ""), ""
    try:
        if said == "undo":
            answering.take_back(notice=notice)
        elif not answering.answer(notice=notice, reply=_reply(said)).answered_at:
            problem = _("That no longer needed an answer, so nothing was added.")
    except ValidationError as error:
        problem = " ".join(error.messages)
    if "HX-Request" not in request.headers:
        if problem:
            messages.error(request, problem)
        return redirect("reminders")
    response = render(request, "reminders/panel.html", cards.due_panel(request.user) | {"problem": problem})
    response["HX-Trigger"] = "tapped"
    return response


@login_not_required
@csrf_exempt  # no cookie is believed here, only the ticket
@require_POST
def reply_from_notification(request: HttpRequest) -> HttpResponse:
    notices = notices_for(request.POST.get("ticket", ""))
    if not notices:
        return JsonResponse({"error": _("That notification is out of date, so nothing was saved.")}, status=400)
    try:
        with transaction.atomic():
            said = _reply(request.POST.get("reply", ""))
            # Of several, one that was answered on its own meanwhile keeps that answer.
            for notice in [each for each in notices if each.state == each.State.OPEN] or notices:
                answering.answer(notice=notice, reply=said)
    except ValidationError as error:
        return JsonResponse({"error": " ".join(error.messages)}, status=400)
    return HttpResponse(status=204)


def _reply(said: str) -> Reply:
    try:
        return Reply(said)
    except ValueError:
        raise ValidationError(_("The answer must be done, snooze or skip.")) from None


def _form_page(request: SignedInRequest, reminder: Reminder) -> HttpResponse:
    form = forms.ReminderForm(posted(request), reminder=reminder)
    names = sorted(set(request.user.courses.filter(stopped_on=None).values_list("name", flat=True)))
    return form_page(request, form, "reminders/form.html", then="reminders", kinds=About.choices, names=names)
