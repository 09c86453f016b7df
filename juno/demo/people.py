"""The demo's three accounts."""

import secrets

from django.contrib.admin.models import ADDITION, LogEntry
from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.models import Role, User
from accounts.services import add_user
from juno.demo.records import fill_journal

EMAILS = {role: f"demo-{role}@example.org" for role in (Role.PATIENT, Role.CLINICIAN, Role.ADMIN)}
# Anyone can sign up with any address, so an account is the demo's only if its history in the admin says so.
MARK = "Invented by juno demo."


@transaction.atomic
def make_demo(*, timezone: str) -> dict[Role, str]:
    """Replaces an earlier demo. Returns each account's new password."""
    marked = LogEntry.objects.filter(change_message=MARK).values("user")
    holders = User.objects.filter(email__in=EMAILS.values())
    if real := holders.exclude(pk__in=marked).first():
        raise ValidationError(f"{real.email} is an account that the demo didn't make, so nothing was changed.")
    holders.delete()

    passwords = {role: secrets.token_urlsafe(12) for role in EMAILS}
    people = {
        role: add_user(email=EMAILS[role], role=role, timezone=timezone, password=passwords[role]) for role in EMAILS
    }
    for user in people.values():
        LogEntry.objects.log_actions(user.pk, User.objects.filter(pk=user.pk), ADDITION, MARK)
    fill_journal(patient=people[Role.PATIENT], clinician=people[Role.CLINICIAN])
    return passwords
