from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.translation import gettext_lazy as _
from django_countries.fields import CountryField


class Role(models.TextChoices):
    PATIENT = "patient", _("Patient")
    CLINICIAN = "clinician", _("Clinician")
    ADMIN = "admin", _("Admin")


class User(AbstractBaseUser):
    email = models.EmailField(_("email"), unique=True)
    role = models.CharField(_("role"), max_length=16, choices=Role, default=Role.PATIENT)
    timezone = models.CharField(_("time zone"), max_length=64, default="UTC")
    country = CountryField(_("country"), blank=True)
    # Seconds that Juno waits when a sentence sounds unfinished.
    patience = models.PositiveSmallIntegerField(_("patience"), default=4)
    is_active = models.BooleanField(_("active"), default=True)

    objects = BaseUserManager["User"]()

    USERNAME_FIELD = "email"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def is_patient(self) -> bool:
        return self.role == Role.PATIENT
