"""Giving, taking up and ending access to a journal, and recording its use."""

import secrets
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.sharing.models import READER_ROLES, Access, Relation, Share
from accounts.tokens import digest

MAX_OPEN_SHARES = 50


@transaction.atomic
def invite(*, patient: User, patient_name: str, **grant: Any) -> tuple[Share, str]:
    """Takes the grant as `prepare_invitation` does. Also returns the secret, which can't be read again."""
    share = prepare_invitation(patient=patient, **grant)
    return share, make_link(share=share, patient_name=patient_name)


def prepare_invitation(
    *,
    patient: User,
    relation: str,
    label: str,
    kinds: Sequence[str],
    expires_at: datetime,
    since: date | None = None,
    until: date | None = None,
    words: bool = False,
) -> Share:
    """It has no secret yet, so nobody can accept it until `make_link`."""
    if since and until and until < since:
        raise ValidationError({"until": _("The last day is before the first.")})
    given = Share.objects.filter(patient=patient)
    if given.standing().count() + given.inviting().count() >= MAX_OPEN_SHARES:
        raise ValidationError(_("You share with %d people already. Stop sharing with one first.") % MAX_OPEN_SHARES)
    share = Share(
        patient=patient,
        relation=relation,
        label=label,
        kinds=list(kinds),
        since=since,
        until=until,
        words=words,
        expires_at=expires_at,
    )
    share.full_clean(exclude=["reader", "patient_name", "invitation_digest"])
    share.save()
    return share


def make_link(*, share: Share, patient_name: str) -> str:
    """Returns a new secret. Any earlier one stops working."""
    secret = secrets.token_hex(24)
    share.patient_name, share.invitation_digest = patient_name, digest(secret)
    share.clean_fields(exclude=["reader"])
    unaccepted = Share.objects.filter(pk=share.pk, reader=None)
    if not unaccepted.update(patient_name=share.patient_name, invitation_digest=share.invitation_digest):
        raise ValidationError(_("This invitation has already been accepted."))
    return secret


def why_not(*, share: Share, reader: User) -> str:
    """Why this account can't accept the invitation; empty if it can."""
    if reader.pk == share.patient_id:
        return _("This is your own invitation. Send its link to the person it is for.")
    if reader.role in READER_ROLES[share.relation]:
        return ""
    if reader.role in READER_ROLES[Relation.CARER]:
        return _("This invitation is for a clinician’s account, and yours is not one.")
    return _("An admin’s account can never read a journal.")


@transaction.atomic
def accept(*, share: Share, reader: User) -> None:
    """Takes the place of whatever this patient shared with this reader before."""
    if reason := why_not(share=share, reader=reader):
        raise ValidationError(reason)
    # Of two who accept at once, one changes the row. The check repeats because PostgreSQL rechecks only this table.
    if not Share.objects.filter(pk__in=Share.objects.inviting(), pk=share.pk, reader=None).update(reader=reader):
        raise ValidationError(_("This invitation can no longer be used."))
    share.reader = reader
    _end(Q(patient=share.patient_id, reader=reader) & ~Q(pk=share.pk))


def revoke(*, share: Share) -> None:
    _end(Q(pk=share.pk))


def revoke_all(*, user: User) -> None:
    """Both what they gave and what they hold."""
    _end(Q(patient=user) | Q(reader=user))


def mark_visit(*, share: Share, day: date | None) -> None:
    share.visited_on = day
    share.save(update_fields=["visited_on"])


@transaction.atomic
def record_access(*, shares: Sequence[Share], what: str) -> None:
    now = timezone.now()
    rows = [
        Access(share=share, day=now.astimezone(share.patient.zone).date(), what=what, first_at=now, last_at=now)
        for share in shares
    ]
    Access.objects.bulk_create(rows, ignore_conflicts=True)
    for day in {row.day for row in rows}:
        on_that_day = Access.objects.filter(share__in=[row.share for row in rows if row.day == day], day=day)
        on_that_day.filter(what=what).update(count=F("count") + 1, last_at=now)


def _end(which: Q) -> None:
    now = timezone.now()
    Share.objects.filter(which, revoked_at=None, expires_at__gt=now).update(revoked_at=now)
