from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

# What Juno thought it heard, which is not a finding: so no label names a diagnosis as a fact.
LABELS = {
    "emergency": _("Asked for emergency help"),
    "chest_pain": _("Chest pain"),
    "faint": _("Fainting"),
    "palpitations": _("Racing or irregular heartbeat"),
    "breathing": _("Trouble breathing"),
    "stroke": _("Possible signs of a stroke"),
    "headache": _("Sudden or unusual headache"),
    "anaphylaxis": _("Possible severe allergic reaction"),
    "vascular": _("Sudden severe pain"),
    "abdominal_pain": _("Severe or unusual stomach pain"),
    "overdose": _("Possible overdose"),
    "extra_dose": _("An extra dose of medicine"),
    "self_harm": _("Possible thoughts of suicide or self-harm"),
    "fluids": _("Unable to keep fluids down"),
    "bleeding": _("Bleeding"),
    "seizure": _("Seizure"),
    "head_injury": _("A knock to the head"),
    "very_unwell": _("Feeling very unwell"),
}


class SafetyAlert(models.Model):
    """Juno showed emergency guidance. Nobody is notified; it is a record for the next visit."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="alerts")
    at = models.DateTimeField()
    concern = models.CharField(max_length=40)
    source_key = models.CharField(max_length=120)

    class Meta:
        ordering = ["-at"]
        constraints = [models.UniqueConstraint(fields=["owner", "source_key"], name="alert_source_key_per_owner")]

    def __str__(self) -> str:
        return f"Alert {self.pk}"

    @property
    def label(self) -> str:
        return str(LABELS.get(self.concern, _("Urgent guidance shown")))
