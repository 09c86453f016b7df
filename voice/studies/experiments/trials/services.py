from datetime import datetime

from voice.studies.experiments.models import Experiment
from voice.studies.experiments.trials.analysis import is_full
from voice.studies.experiments.trials.outcomes import TOTALS, totals_of


def finish_full_trials(*, now: datetime) -> int:
    """Those that have their planned patients, and every outcome that is still to be had."""
    running = Experiment.objects.filter(method=Experiment.Method.TRIAL, state=Experiment.State.RUNNING)
    finished = 0
    for trial in running.all():
        if is_full(trial, trial.enrolments.count()) and not (totals := totals_of(trial, now)).awaited:
            kept = TOTALS.dump_python(totals, mode="json")
            finished += running.filter(pk=trial.pk).update(
                state=Experiment.State.FINISHED, ended_at=now, totals_json=kept
            )
    return finished
