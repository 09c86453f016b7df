"""Sends what is due: at most one notification for a patient's doses, and one for everything else."""

import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import F, Min
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.models import User
from accounts.push.services import Sent, push
from symptoms.reminders import selectors
from symptoms.reminders.models import About, Notice, Preferences
from symptoms.reminders.notifications import MOST_NOTICES, Notification, compose

logger = logging.getLogger(__name__)

LATEST_FOR_A_DOSE = timedelta(hours=2)  # any later, a notification could bring two doses close together
RETRY_AFTER, MOST_ATTEMPTS = timedelta(minutes=2), 3
HOLD_FOR = timedelta(minutes=1)


def recipients(now: datetime) -> list[User]:
    """The longest waiting first."""
    waiting = User.objects.filter(is_active=True, notices__send_at__lte=now)
    return list(waiting.annotate(first=Min("notices__send_at")).order_by("first"))


def send_due(*, owner: User, now: datetime) -> None:
    preferences, ready = selectors.preferences_of(owner), []
    for notice in owner.notices.filter(send_at__lte=now).select_related("reminder", "appointment")[:MOST_NOTICES]:
        unchanged = owner.notices.filter(pk=notice.pk, send_at=notice.send_at)
        # What a pause silences is never sent later: it ends at midnight, which is no time to catch up.
        if now >= _too_late_at(notice) or notice.attempts >= MOST_ATTEMPTS or _is_paused(notice, preferences, now):
            unchanged.update(send_at=None)
        elif _is_too_quiet(notice, preferences, now):
            unchanged.update(send_at=now + HOLD_FOR)
        elif not selectors.is_wanted(notice):
            unchanged.update(send_at=None)
        # The claim is also the retry, should sending fail or this process die.
        elif unchanged.update(send_at=now + RETRY_AFTER, attempts=F("attempts") + 1):
            ready.append(notice)
    doses = [notice for notice in ready if notice.reminder.about == About.DOSE]
    for notices in filter(None, (doses, [notice for notice in ready if notice not in doses])):
        if _send(notices, preferences, now):
            claimed = owner.notices.filter(pk__in=[notice.pk for notice in notices], send_at=now + RETRY_AFTER)
            claimed.update(send_at=None)


def notify(*, preferences: Preferences, notification: Notification, keep_for: timedelta) -> list[Sent]:
    """By every way that the patient has turned on."""
    results = [
        push(device=device, message=notification.for_device(device), keep_for=keep_for)
        for device in preferences.owner.devices.all()
    ]
    return [*results, _email(preferences.owner, notification)] if gets_email(preferences) else results


def gets_email(preferences: Preferences) -> bool:
    return bool(settings.EMAIL_URL) and preferences.by_email


def _send(notices: Sequence[Notice], preferences: Preferences, now: datetime) -> bool:
    """False if it is worth trying again. Once any way has worked it isn't, as that one would get it twice."""
    notification = compose(notices, show_names=preferences.show_names, now=now.astimezone(preferences.owner.zone))
    results = notify(preferences=preferences, notification=notification, keep_for=min(map(_too_late_at, notices)) - now)
    return Sent.ACCEPTED in results or Sent.FAILED not in results


def _too_late_at(notice: Notice) -> datetime:
    if notice.reminder.about == About.DOSE:
        return min(notice.expires_at, (notice.snoozed_until or notice.due_at) + LATEST_FOR_A_DOSE)
    return notice.expires_at


def _gets_through(notice: Notice, preferences: Preferences) -> bool:
    return notice.reminder.about == About.DOSE and preferences.doses_always


def _is_paused(notice: Notice, preferences: Preferences, now: datetime) -> bool:
    if notice.reminder.paused_until and notice.reminder.paused_until > now:
        return True
    return not _gets_through(notice, preferences) and selectors.paused_until(preferences, now) is not None


def _is_too_quiet(notice: Notice, preferences: Preferences, now: datetime) -> bool:
    asked_for = notice.snoozed_until and not notice.reminder.follows_supply  # "in half an hour" outranks quiet hours
    if asked_for or _gets_through(notice, preferences):
        return False
    return selectors.is_quiet(preferences, now.astimezone(preferences.owner.zone).time())


def _email(owner: User, notification: Notification) -> Sent:
    address = settings.PUBLIC_URL and settings.PUBLIC_URL + reverse("reminders")
    body = render_to_string("reminders/email.txt", {"notification": notification, "address": address})
    try:
        send_mail(notification.title, body, None, [owner.email])
    except OSError:
        logger.exception("A reminder could not be emailed. Check EMAIL_URL.")
        return Sent.FAILED
    return Sent.ACCEPTED
