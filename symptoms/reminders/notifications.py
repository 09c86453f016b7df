"""What a lock screen shows, and the ticket that lets its buttons work without a sign-in."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.core import signing
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.push.models import Device
from symptoms.reminders import wording
from symptoms.reminders.answering import Reply
from symptoms.reminders.models import About, Notice

MOST_NOTICES, LONGEST_BODY = 40, 160  # so that it fits the 4 KB of a push message
TICKET_SALT, TICKET_LIFE = "reminders.ticket", timedelta(days=4)


@dataclass(frozen=True)
class Notification:
    title: str
    body: str
    notices: Sequence[Notice] = ()

    def for_device(self, device: Device) -> dict[str, Any]:
        ticket = {"device": device.pk.hex, "notices": [notice.pk.hex for notice in self.notices]}
        return {
            "title": self.title,
            "body": self.body,
            "tag": f"due-{self.notices[0].pk}" if self.notices else "test",
            "page": reverse("reminders"),
            "actions": [{"action": reply, "title": label} for reply, label in self._buttons().items()],
            "replyTo": reverse("reply_from_notification"),
            "ticket": signing.dumps(ticket, salt=TICKET_SALT),
            "failed": _("That wasn’t saved. Tap to open Juno."),
        }

    def _buttons(self) -> dict[Reply, str]:
        """One tap answers for several only if they are doses due together."""
        if not self.notices:
            return {}
        first, several = self.notices[0], len(self.notices) > 1
        if several and any((n.reminder.about, n.due_at) != (About.DOSE, first.due_at) for n in self.notices):
            return {Reply.SNOOZE: _("Snooze")}
        done = _("All taken") if several else str(wording.DONE_LABELS[first.reminder.about])
        return {Reply.DONE: done, Reply.SNOOZE: _("Snooze"), Reply.SKIP: _("Skip all") if several else _("Skip")}


def compose(notices: Sequence[Notice], *, show_names: bool, now: datetime) -> Notification:
    """Without `show_names`, it holds nothing that the patient wrote or said. `now` is in their zone."""
    count, kinds = len(notices), {notice.reminder.about for notice in notices}
    if kinds == {About.DOSE}:
        times = wording.listed(dict.fromkeys(wording.at_moment(notice.due_at, now) for notice in notices))
        title = ngettext("%(count)d dose due at %(times)s", "%(count)d doses due at %(times)s", count)
        title %= {"count": count, "times": Truncator(times).chars(60)}
    elif count > 1:
        title = _("%d reminders") % count
    else:
        titles: dict[str, str] = {
            About.REFILL: _("Time to reorder"),
            About.APPOINTMENT: _("An appointment is coming up"),
            About.CHECK_IN: _("How has today been?"),
        }
        title = titles.get(kinds.pop(), _("A reminder"))
    names = "; ".join(wording.headline(notice, now.date()) for notice in notices) if show_names else title
    return Notification(title, _("Open Juno for more.") if names == title else names[:LONGEST_BODY], notices)


def notices_for(ticket: str) -> list[Notice] | None:
    """None if it is forged or old, or its device has been removed."""
    try:
        named = signing.loads(ticket, salt=TICKET_SALT, max_age=TICKET_LIFE)
    except signing.BadSignature:
        return None
    device = Device.objects.filter(pk=named["device"], owner__is_active=True).first()
    return list(device.owner.notices.filter(pk__in=named["notices"])) if device else None
