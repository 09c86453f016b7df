"""The voices that experiments may give a call. The default voice is kept with the profiles, as a Promotion."""

from uuid import UUID

from voice.studies.experiments.models import Arm, Experiment


def voices_on_trial() -> set[UUID]:
    """Profile ids. A retired arm keeps its patients, and a paused one may be resumed, so every arm counts."""
    arms = Arm.objects.filter(experiment__state=Experiment.State.RUNNING).select_related("variant")
    return {voice for arm in arms if arm.variant and (voice := arm.variant.settings.voice_profile)}
