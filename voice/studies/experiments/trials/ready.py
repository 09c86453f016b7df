"""Two trials whose outcome and size are already chosen."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.functional import Promise
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from voice.studies.experiments import services
from voice.studies.experiments.layers import defaults_for
from voice.studies.experiments.models import Experiment, Variant
from voice.studies.experiments.trials.size import patients_needed
from voice.thread.call_settings import CallKind, CallSettings
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.selectors import default_profile

LONGEST_NAME = Variant._meta.get_field("name").max_length


@dataclass(frozen=True)
class ReadyTrial:
    key: str
    question: Promise
    description: Promise
    kind: str
    outcome: Experiment.Outcome
    lead: float  # the smallest that is worth finding
    needs_voice: bool = False

    @property
    def patients(self) -> int:
        return patients_needed(self.lead, variants=1, binary=self.outcome == Experiment.Outcome.RETURNED)


NEW_VOICE = ReadyTrial(
    key="new_voice",
    question=_("Does a new voice bring first-time callers back the next day?"),
    description=_("Half of first-time callers hear the voice that you choose, and half the current one."),
    kind=CallKind.FIRST,
    outcome=Experiment.Outcome.RETURNED,
    lead=0.15,
    needs_voice=True,
)
ADAPTATION = ReadyTrial(
    key="adaptation",
    question=_("Does adaptation help?"),
    description=_("For half of the patients Juno adapts to how their day is going, and for half it doesn’t."),
    kind="",
    outcome=Experiment.Outcome.REWARD,
    lead=0.075,
)
READY = {trial.key: trial for trial in (NEW_VOICE, ADAPTATION)}


@transaction.atomic
def create_ready(*, key: str, voice: VoiceProfile | None = None, planned_patients: int | None = None) -> Experiment:
    """A draft, which `services.start` starts."""
    if key not in READY:
        raise ValidationError(gettext("There is no such ready trial."))
    trial = READY[key]
    return services.create_experiment(
        name=str(trial.question),
        method=Experiment.Method.TRIAL,
        kind=trial.kind,
        outcome=trial.outcome,
        planned_patients=trial.patients if planned_patients is None else planned_patients,
        variants=[_with_voice(voice) if trial.needs_voice else _with_adaptation_flipped()],
        admits_proposals=False,
    )


def _with_voice(voice: VoiceProfile | None) -> Variant:
    if voice is None:
        raise ValidationError(gettext("Choose the voice to try."))
    if voice.pk == default_profile().pk:
        raise ValidationError(gettext("First-time callers already hear %s. Choose another voice.") % voice)
    hypothesis = gettext("More first-time callers come back the next day.")
    return _variant(gettext("Voice: %s") % voice, CallSettings(voice_profile=voice.pk), hypothesis)


def _with_adaptation_flipped() -> Variant:
    if defaults_for(CallKind.USUAL).adaptation is False:
        return _variant(gettext("Adaptation on"), CallSettings(adaptation=True), gettext("Calls go better with it."))
    hypothesis = gettext("If adaptation helps, calls go worse without it.")
    return _variant(gettext("Adaptation off"), CallSettings(adaptation=False), hypothesis)


def _variant(name: str, settings: CallSettings, hypothesis: str) -> Variant:
    return services.save_variant(name=name[:LONGEST_NAME], settings=settings, hypothesis=hypothesis)
