from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voice.engines.endpoints import Access
from voice.providers import addresses
from voice.providers.attempts import ReplyAttempt  # noqa: F401 (Django finds models here)
from voice.thread.models import Call

WITHIN_A_DAY = [MaxValueValidator(24 * 60)]


class Purpose(models.TextChoices):
    LIVE = "live", _("Live voice")
    DECISIONS = "decisions", _("Deciding what to save")
    CHAT = "chat", _("Replies")


class ChatRole(models.TextChoices):
    PRIMARY = "primary", _("Primary")
    FALLBACK = "fallback", _("Fallback")
    SHADOW = "shadow", _("Shadow")


class ChatEndpoint(models.Model):
    """A server that speaks OpenAI's Chat Completions protocol. Its key stays in the environment."""

    role = models.CharField(
        _("role"),
        max_length=16,
        choices=ChatRole,
        unique=True,
        help_text=_("The fallback answers when the primary fails or is slow. The shadow is compared, and never heard."),
    )
    label = models.CharField(_("label"), max_length=60, help_text=_("The name that patients see, beside its address."))
    base_url = models.CharField(
        _("base URL"),
        max_length=200,
        validators=[addresses.validate_base_url],
        help_text=_("If you change the host, nothing is sent until each patient agrees to the new one."),
    )
    model = models.CharField(_("model"), max_length=100)
    key_name = models.CharField(
        _("key variable"),
        max_length=100,
        blank=True,
        validators=[addresses.validate_key_name],
        help_text=_("The environment variable that holds the key, such as GEMINI_API_KEY. Empty if none is needed."),
    )
    reasoning_effort = models.CharField(
        _("reasoning effort"),
        max_length=16,
        blank=True,
        choices=[(effort, effort) for effort in ("none", "minimal", "low", "medium", "high")],
        help_text=_("Less is faster. Leave it empty for a model that has no such setting."),
    )

    class Meta:
        verbose_name = _("chat endpoint")
        verbose_name_plural = _("chat endpoints")

    def __str__(self) -> str:
        return f"{self.get_role_display()}: {self.label}"

    def clean(self) -> None:
        if self.key_name == addresses.OPENAI_KEY and not addresses.is_openai(self.base_url):
            raise ValidationError({"key_name": _("OpenAI’s key is only ever sent to %s.") % settings.OPENAI_BASE_URL})
        if settings.OPENAI_API_KEY and addresses.is_openai(self.base_url) and self.key_name != addresses.OPENAI_KEY:
            # Faults are kept by provider, so a second key that was refused would suspend the first.
            raise ValidationError({"key_name": _("That address takes OPENAI_API_KEY.")})
        if addresses.KEY_NAME.fullmatch(self.key_name) and not self._may_have_its_key():
            refusal = _("%(key)s goes only to the address in %(url)s. Ask the operator to set that, and restart Juno.")
            names = {"key": self.key_name, "url": addresses.address_variable(self.key_name)}
            raise ValidationError({"key_name": refusal % names})

    def _may_have_its_key(self) -> bool:
        pair = {"key_name": self.key_name, "base_url": self.base_url}
        return addresses.may_pair(**pair) or ChatEndpoint.objects.filter(**pair).exists()


class Limits(models.Model):
    """There is at most one row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    daily_minutes = models.PositiveSmallIntegerField(
        _("live minutes a day"),
        null=True,
        blank=True,
        validators=WITHIN_A_DAY,
        help_text=_("For each patient. When they run out, the call goes on in the local voice. Empty means no cap."),
    )
    speakable_characters = models.PositiveSmallIntegerField(
        _("characters before speaking"),
        default=Access.speakable_characters,
        validators=[MinValueValidator(1), MaxValueValidator(400)],
        help_text=_("A chat model’s reply is held until a sentence ends, or it is this long."),
    )
    first_words_seconds = models.FloatField(
        _("seconds before falling back"),
        default=Access.first_words_seconds,
        validators=[MinValueValidator(0.1), MaxValueValidator(30)],
        help_text=_("If the primary has nothing to say by then, the fallback answers."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("limits")

    def __str__(self) -> str:
        return str(_("Limits"))

    @classmethod
    def current(cls) -> "Limits":
        return cls.objects.first() or cls()


class PatientCap(models.Model):
    patient = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, verbose_name=_("patient"), limit_choices_to={"role": "patient"}
    )
    daily_minutes = models.PositiveSmallIntegerField(
        _("live minutes a day"),
        null=True,
        blank=True,
        validators=WITHIN_A_DAY,
        help_text=_("Takes the place of everyone’s cap. Empty means no cap; 0 keeps their calls in the local voice."),
    )

    class Meta:
        verbose_name = _("cap for one patient")
        verbose_name_plural = _("caps for single patients")

    def __str__(self) -> str:
        return str(self.patient)


class ProviderFault(models.Model):
    """One kind of failure, and when it last happened. It holds no message, which could quote a patient or a key."""

    provider = models.CharField(_("provider"), max_length=220)
    purpose = models.CharField(_("used for"), max_length=16, choices=Purpose)
    model = models.CharField(_("model"), max_length=100, blank=True)
    code = models.CharField(_("code"), max_length=48)
    fatal = models.BooleanField(default=False)
    setup = models.CharField(max_length=64)  # a digest of the provider's keys and endpoints at the time
    count = models.PositiveIntegerField(_("times"), default=1)
    last_at = models.DateTimeField(_("last seen"), default=timezone.now)

    class Meta:
        verbose_name = _("fault")
        verbose_name_plural = _("faults")
        ordering = ["-last_at"]
        constraints = [
            models.UniqueConstraint(fields=["provider", "purpose", "model", "code"], name="one_row_per_kind_of_fault")
        ]

    def __str__(self) -> str:
        return self.code


class LiveUsage(models.Model):
    """One hosted voice session. It outlives its call, so that deleting a conversation doesn't reset the cap."""

    # None for a session that recorded a clip.
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="live_usage")
    call = models.ForeignKey(Call, models.SET_NULL, null=True, related_name="live_usage")
    session_id = models.CharField(max_length=200)
    seconds = models.FloatField(default=0)
    close_reason = models.CharField(max_length=48, blank=True)
    confirmed = models.BooleanField(default=False)  # by the provider, as the session closed
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = verbose_name_plural = _("usage")
        indexes = [models.Index(fields=["owner", "updated_at"])]
        constraints = [models.UniqueConstraint(fields=["call", "session_id"], name="usage_per_session_of_a_call")]

    def __str__(self) -> str:
        return f"Live usage {self.pk}"
