"""Who is at the door, as far as a study can tell. None of it comes from an account."""

import hashlib
import re
from dataclasses import dataclass

from django.db import models
from django.utils.translation import gettext_lazy as _

from voice.studies.models import Invitation, Study

PANEL_ID = re.compile(r"[A-Za-z0-9_.@:+=-]{1,100}")


class Refusal(models.TextChoices):
    NOT_YET = "not_yet", _("This study hasn’t opened yet")
    BETWEEN_ROUNDS = "between_rounds", _("This round has closed")
    CLOSED = "closed", _("This study has closed")
    FULL = "full", _("This study is full")
    UNINVITED = "uninvited", _("This study is by invitation")
    NOT_FRESH = "not_fresh", _("This round needs new listeners")
    BROWSER_USED = "browser_used", _("Someone has already taken part in this browser")
    PANEL_ID_USED = "panel_id_used", _("This participant id has already been used")
    BAD_PANEL_ID = "bad_panel_id", _("The participant id in this link can’t be read")


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal


def digest(study: Study, value: str) -> str:
    """Differs from study to study, so that one person's answers to two of them can't be matched."""
    return hashlib.sha256(f"{study.pk}:{value}".encode()).hexdigest()


@dataclass(frozen=True, kw_only=True)
class Arrival:
    study: Study
    cookie: str
    invitation: Invitation | None = None
    panel_id: str = ""

    @property
    def browser(self) -> str:
        return digest(self.study, self.cookie)

    @property
    def panel_ids(self) -> list[str]:
        """As given, and as it is kept after a withdrawal."""
        return [self.panel_id, digest(self.study, self.panel_id)] if self.panel_id else []
