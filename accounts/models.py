from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _
from django_countries.fields import CountryField

from accounts.places import validate_timezone


class Role(models.TextChoices):
    PATIENT = "patient", _("Patient")
    CLINICIAN = "clinician", _("Clinician")
    CARER = "carer", _("Carer")
    ADMIN = "admin", _("Admin")


class Patience(models.IntegerChoices):
    """Seconds that Juno waits when a sentence sounds unfinished."""

    USUAL = 4, _("A short pause (4 seconds)")
    LONG = 8, _("Time to find a word (8 seconds)")
    LONGEST = 15, _("Plenty of time (15 seconds)")


class User(AbstractBaseUser):
    email = models.EmailField(_("email"), unique=True)
    role = models.CharField(_("role"), max_length=16, choices=Role, default=Role.PATIENT)
    timezone = models.CharField(_("time zone"), max_length=64, default="UTC", validators=[validate_timezone])
    country = CountryField(_("country"), blank=True)
    patience = models.PositiveSmallIntegerField(_("patience"), choices=Patience, default=Patience.USUAL.value)
    is_active = models.BooleanField(_("active"), default=True)
    erasing_at = models.DateTimeField(null=True, blank=True, editable=False)  # its erasure's last sign of life
    session_epoch = models.PositiveIntegerField(default=0, db_default=0, editable=False)  # raised to end them all

    objects = BaseUserManager["User"]()

    USERNAME_FIELD = "email"

    class Meta:
        verbose_name = _("person")
        verbose_name_plural = _("people")
        constraints = [
            models.CheckConstraint(condition=models.Q(email=Lower("email")), name="user_email_in_lower_case"),
            models.CheckConstraint(
                condition=models.Q(erasing_at=None) | models.Q(is_active=False), name="user_locked_while_erased"
            ),
        ]

    def clean(self) -> None:
        super().clean()
        self.email = self.email.lower()

    def get_session_auth_hash(self) -> str:
        """Django signs out a session that was made with any other value."""
        return super().get_session_auth_hash() + str(self.session_epoch or "")

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def country_code(self) -> str:
        return str(self.country)

    @property
    def is_patient(self) -> bool:
        return self.role == Role.PATIENT

    # Django's admin asks these three. The role is the only source of permission.

    @property
    def is_staff(self) -> bool:
        return self.is_active and self.role == Role.ADMIN

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_staff and app_label in ("accounts", "providers", "rehearsal")

    def has_perm(self, perm: str, obj: Any = None) -> bool:
        return self.has_module_perms(perm.partition(".")[0])


class Consent(models.Model):
    """One period in which a patient let a hosted provider have their words."""

    user = models.ForeignKey(User, models.CASCADE, related_name="consents")
    provider = models.CharField(max_length=220)
    given_at = models.DateTimeField(auto_now_add=True)
    withdrawn_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user", "provider"], condition=models.Q(withdrawn_at=None), name="one_standing_consent"
            ),
        ]

    def __str__(self) -> str:
        return f"Consent {self.pk}"


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(_("name"), max_length=60)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"API token {self.pk}"


class Installation(models.Model):
    """The settings that an admin can change. There is at most one row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    signup_open = models.BooleanField(
        _("anyone may sign up"),
        default=True,
        help_text=_("When this is off, admins add people, and patients can still invite a clinician or carer."),
    )
    contact = models.CharField(
        _("who to ask for help"),
        max_length=200,
        blank=True,
        help_text=_("Shown to anyone who can’t sign in or sign up. For example: Sam, at sam@example.org."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("installation settings")

    def __str__(self) -> str:
        return str(_("Installation settings"))

    @property
    def admits_anyone(self) -> bool:
        return self.signup_open and not settings.SIGNUP_CLOSED

    @classmethod
    def current(cls) -> "Installation":
        return cls.objects.first() or cls()
