"""Pauses a variant that makes calls worse, in a trial or a bandit, whatever its reward."""

from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from voice.studies.experiments.bandit.evidence import Evidence
from voice.studies.experiments.bandit.harm import is_worse
from voice.studies.experiments.bandit.selectors import scored_calls, weigh_rows
from voice.studies.experiments.models import Arm, Experiment
from voice.studies.experiments.services import pause

HARMS = {
    "errors": _("Errors in %(arm).0f%% of calls, against %(control).0f%% with the defaults."),
    "talked_over": _("Juno cut patients off in %(arm).0f%% of calls, against %(control).0f%% with the defaults."),
}


def enforce(*, experiment: Experiment) -> None:
    """Retired arms are watched too, since they may still have patients."""
    control = experiment.arms.get(variant=None)
    calls = scored_calls(experiment).filter(Q(arm__resumed_at=None) | Q(at__gte=F("arm__resumed_at")))
    for measure, reason in HARMS.items():
        rows = calls.values_list("call__owner", "arm", f"call__score__{measure}")
        evidence = weigh_rows((patient, arm, count > 0) for patient, arm, count in rows)
        usual = evidence.get(control.pk, Evidence())
        for arm in experiment.arms.exclude(variant=None).exclude(state=Arm.State.PAUSED):
            found = evidence.get(arm.pk, Evidence())
            if is_worse(found, usual):
                pause(arm=arm, reason=reason % {"arm": 100 * found.mean, "control": 100 * usual.mean})
