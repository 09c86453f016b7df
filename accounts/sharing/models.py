import uuid
from datetime import datetime, timedelta
from enum import StrEnum

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Role

INVITATION_LASTS = timedelta(days=7)


class Relation(models.TextChoices):
    CLINICIAN = "clinician", _("Clinician")
    CARER = "carer", _("Carer")


# Anyone may care for someone, even with a journal of their own. An admin holds no share at all.
READER_ROLES = {
    Relation.CLINICIAN.value: (Role.CLINICIAN,),
    Relation.CARER.value: (Role.CARER, Role.PATIENT, Role.CLINICIAN),
}


class State(StrEnum):
    INVITED = "invited"
    ACCEPTED = "accepted"
    EXPIRED = "expired"
    REVOKED = "revoked"


class ShareQuerySet(models.QuerySet["Share"]):
    def _in_force(self) -> "ShareQuerySet":
        return self.filter(
            revoked_at=None, expires_at__gt=timezone.now(), patient__is_active=True, patient__role=Role.PATIENT
        )

    def standing(self) -> "ShareQuerySet":
        """Those that let their reader in now."""
        suitable = models.Q()
        for relation, roles in READER_ROLES.items():
            suitable |= models.Q(relation=relation, reader__role__in=roles)
        return self._in_force().filter(suitable)

    def inviting(self) -> "ShareQuerySet":
        """Those whose invitation can be accepted now."""
        return self._in_force().filter(reader=None, created_at__gt=timezone.now() - INVITATION_LASTS)


class Share(models.Model):
    """What a patient lets one other person read. It has no reader until its invitation is accepted."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    patient = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="shares_given")
    reader = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="shares_received")
    relation = models.CharField(max_length=16, choices=Relation)
    label = models.CharField(max_length=60)  # what the patient calls the reader; shown to the patient alone
    patient_name = models.CharField(max_length=60)  # what the reader sees the patient called
    kinds = models.JSONField()
    since = models.DateField(null=True, blank=True)
    until = models.DateField(null=True, blank=True)
    words = models.BooleanField(default=False)
    invitation_digest = models.CharField(max_length=64, db_index=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField()
    revoked_at = models.DateTimeField(null=True, blank=True)
    visited_on = models.DateField(null=True, blank=True)  # the last visit, as the reader marked it

    objects = ShareQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Share {self.pk}"

    @property
    def may_add(self) -> bool:
        return self.relation == Relation.CARER

    @property
    def ends_at(self) -> datetime:
        """When the access, or the invitation to it, ended or will end."""
        if self.revoked_at:
            return self.revoked_at
        return self.expires_at if self.reader_id else min(self.expires_at, self.created_at + INVITATION_LASTS)

    @property
    def state(self) -> State:
        if self.revoked_at:
            return State.REVOKED
        if self.ends_at <= timezone.now():
            return State.EXPIRED
        return State.ACCEPTED if self.reader_id else State.INVITED


class Access(models.Model):
    """One reader's uses of one part of a journal, on one of the patient's days."""

    share = models.ForeignKey(Share, models.CASCADE, related_name="accesses")
    day = models.DateField()
    what = models.CharField(max_length=60)  # the name of a route
    count = models.PositiveIntegerField(default=0)
    first_at = models.DateTimeField()
    last_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "accesses"
        constraints = [models.UniqueConstraint(fields=["share", "day", "what"], name="one_access_row_a_day")]

    def __str__(self) -> str:
        return f"Access {self.pk}"
