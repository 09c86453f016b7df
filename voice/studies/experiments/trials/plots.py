"""A trial's arms and effects, for templates/studies/results/plot.html."""

from functools import partial
from math import ceil

from django.utils.translation import gettext as _

from voice.studies.experiments.trials.analysis import ArmResult, Stage, TrialReport
from voice.studies.experiments.trials.wording import lead_in_figures, level_in_figures
from voice.studies.results.plots import Axis, Plot, Row, chance_in_figures, with_interval


def level_plot(report: TrialReport) -> Plot | None:
    axis, show, rows = Axis(0, 1), partial(level_in_figures, binary=report.binary), []
    for result in report.arms:
        if level := result.level:
            patients = _("%d patients") % (result.patients or 0)
            cells = [str(result.patients), with_interval(level, show)]
            control = result.arm.variant_id is None
            rows.append(Row(str(result.arm), control, show(level.value), axis.places(level), patients, "", cells))
    if not rows:
        return None
    return Plot(
        title=_("Came back the next day") if report.binary else _("Reward"),
        note=_("After their first call in the trial") if report.binary else _("Each patient’s mean counts once"),
        ticks=axis.ticks([0, 0.25, 0.5, 0.75, 1], show),
        headings=[_("Patients"), _("Share") if report.binary else _("Mean")],
        rows=rows,
    )


def lead_plot(report: TrialReport) -> Plot | None:
    compared = [(result, result.effect) for result in report.arms if result.effect]
    if not compared:
        return None
    reach = max(1, *(ceil(10 * max(-effect.lead.low, effect.lead.high)) for _result, effect in compared)) / 10
    axis, show, rows = Axis(-reach, reach), partial(lead_in_figures, binary=report.binary), []
    judged = report.stage == Stage.JUDGED
    for result, effect in compared:
        cells = [with_interval(effect.lead, show), *([chance_in_figures(effect.chance)] if judged else [])]
        standing = _standing(result) if judged else (_("Not judged"), "")
        rows.append(Row(str(result.arm), False, show(effect.lead.value), axis.places(effect.lead), *standing, cells))
    unit = 100 if report.binary else 1
    return Plot(
        title=_("Lead over the current defaults"),
        note=_("Percentage points") if report.binary else _("On the reward’s scale of 0 to 1"),
        ticks=axis.ticks([-reach, 0, reach], lambda value: f"{value * unit:+g}".replace("-", "−") if value else "0"),
        headings=[_("Lead"), *([_("Corrected p")] if judged else [])],
        rows=rows,
        rule=axis.place(0),
    )


def _standing(result: ArmResult) -> tuple[str, str]:
    if result.better:
        return _("Better"), "good"
    return (_("Worse"), "bad") if result.worse else (_("Could be chance"), "")
