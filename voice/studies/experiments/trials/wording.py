"""A trial's figures in words."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from voice.studies.experiments.trials.analysis import ArmResult, Stage, TrialReport
from voice.studies.experiments.trials.size import RETURNING, SPREAD, detectable_lead
from voice.studies.small_groups import SMALLEST_GROUP, is_shown


@dataclass(frozen=True)
class Verdict:
    headline: str
    sentences: list[str]


def headcount(patients: int) -> str:
    return str(patients) if is_shown(patients) else _("fewer than %d") % SMALLEST_GROUP


def level_in_figures(value: float, *, binary: bool) -> str:
    return f"{value:.0%}" if binary else f"{value:.2f}"


def lead_in_figures(value: float, *, binary: bool) -> str:
    """A lead in shares is in percentage points."""
    figures = f"{100 * value:+.1f}" if binary else f"{value:+.3f}"
    return figures.replace("-", "−") if float(figures) else "0"


def size_advice(patients: int, *, variants: int, binary: bool) -> str:
    lead = detectable_lead(patients, variants=max(variants, 1), binary=binary)
    if lead is None:
        return _("So few patients are unlikely to show any difference.")
    values = {"patients": patients, "lead": f"{lead:.2f}", "spread": SPREAD}
    if binary:
        return _(
            "With %(patients)d patients, four trials in five would show a rise in returns from an assumed %(usual)s "
            "to %(higher)s. A smaller one may well be missed."
        ) % (values | {"usual": f"{RETURNING:.0%}", "higher": f"{RETURNING + lead:.0%}"})
    return (
        _(
            "With %(patients)d patients, four trials in five would show a lead of %(lead)s in the reward, assuming "
            "that it varies between patients by %(spread)s. A smaller one may well be missed."
        )
        % values
    )


def verdict_of(report: TrialReport) -> Verdict:
    planned = report.experiment.planned_patients or 0
    advice = size_advice(planned, variants=len(report.arms) - 1, binary=report.binary)
    match report.stage:
        case Stage.PLANNED:
            return Verdict(_("Not started"), [advice])
        case Stage.ENROLLING:
            waiting = _("The trial is judged once, when it has its planned patients and their outcomes are in.")
            return Verdict(_("Too early to say"), [waiting, advice])
        case Stage.WAITING:
            waiting = _("It takes no more patients, and is judged when the last one’s outcome is in.")
            return Verdict(_("Full, and waiting for outcomes"), [waiting])
        case Stage.CUT_SHORT:
            reason = _("A trial that ends before its plan names no winner, since the moment of stopping can make one.")
            return Verdict(_("Stopped early"), [reason])
    return _judgement(report)


def _judgement(report: TrialReport) -> Verdict:
    sentences = [sentence for result in report.arms if (sentence := _against_the_control(result, report.binary))]
    worse = [result for result in report.arms if result.worse]
    if report.winner:
        return Verdict(_("%s did better than the current defaults") % report.winner, sentences)
    if not sentences:
        return Verdict(_("Nothing to compare"), [_("Too few patients had an outcome, or every variant was paused.")])
    if len(worse) == len(report.arms) - 1:
        return Verdict(_("The current defaults did better"), sentences)
    caution = _("That doesn’t show that they are the same: any value in an interval fits what was seen.")
    return Verdict(_("No variant did clearly better"), [*sentences, caution])


def _against_the_control(result: ArmResult, binary: bool) -> str:
    if result.effect is None:
        return ""
    figures = {name: lead_in_figures(value, binary=binary) for name, value in vars(result.effect.lead).items()}
    if binary:
        sentence = _("%(name)s: next-day returns differed by %(value)s points (95%% interval %(low)s to %(high)s).")
    else:
        sentence = _("%(name)s: the reward differed by %(value)s (95%% interval %(low)s to %(high)s).")
    return sentence % {"name": result.arm, **figures}
