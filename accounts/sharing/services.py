"""Giving, taking up and ending access to a journal, and recording its use."""

import secrets
from collections.abc import Sequence
from datetime import date, datetime

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.sharing.models import READER_ROLES, Access, Relation, Share
from accounts.tokens import digest

MAX_OPEN_SHARES = 50


def invite(
    *,
    patient: User,
    relation: str,
    label: str,
    patient_name: str,
    kinds: Sequence[str],
    expires_at: datetime,
    since: date | None = None,
    until: date | None = None,
    words: bool = False,
) -> tuple[Share, str]:
    """Also returns the invitation's secret, which can't be read again."""
    if since and until and until < since:
        raise ValidationError({"until": _("The last day is before the first.")})
    given = Share.objects.filter(patient=patient)
    if given.standing().count() + given.inviting().count() >= MAX_OPEN_SHARES:
        raise ValidationError(_("You share with %d people already. Stop sharing with one first.") % MAX_OPEN_SHARES)
    secret = secrets.token_hex(24)
    share = Share(
        patient=patient,
        relation=relation,
        label=label,
        patient_name=patient_name,
        kinds=list(kinds),
        since=since,
        until=until,
        words=words,
        expires_at=expires_at,
        invitation_digest=digest(secret),
    )
    share.full_clean(exclude=["reader"])
    share.save()
    return share, secret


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
