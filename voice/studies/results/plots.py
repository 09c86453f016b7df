"""Charts with a row for each voice, drawn by templates/studies/results/plot.html.

The journal's charts put groups side by side, where eight names don't fit on a phone.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil, isfinite

from django.utils.translation import gettext as _

from voice.studies.models import HIGHEST, LOWEST, Scale
from voice.studies.results.analysis import Comparison, Outcome
from voice.studies.results.report import PICK_TITLES, Report
from voice.studies.results.selectors import MIDDLE
from voice.studies.results.statistics import Estimate, share_of
from voice.studies.results.wording import about_leads, about_pick, about_scale, mean_in_figures

NONE = "–"


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    def place(self, value: float) -> str:
        return f"{100 * (self.clamp(value) - self.low) / (self.high - self.low):.2f}%"

    def clamp(self, value: float) -> float:
        return min(max(value, self.low), self.high)

    def places(self, estimate: Estimate) -> tuple[str, str, str]:
        return self.place(estimate.low), self.place(estimate.value), self.place(estimate.high)

    def ticks(self, values: Iterable[float], label: Callable[[float], str]) -> list[tuple[str, str]]:
        return [(self.place(value), label(value)) for value in values]


@dataclass(frozen=True)
class Row:
    name: str
    control: bool
    figure: str
    places: tuple[str, str, str]  # of the interval's low end, the estimate, and the high end
    standing: str  # against the control, in words
    tone: str
    cells: list[str]


@dataclass(frozen=True)
class Plot:
    title: str
    note: str
    ticks: list[tuple[str, str]]
    headings: list[str]
    rows: list[Row]
    sentence: str = ""
    rule: str = ""  # the place of a line to compare with
    bars: bool = False


def score_plot(report: Report, scale: Scale) -> Plot:
    outcome, axis = report.scales[scale], Axis(LOWEST, HIGHEST)
    rows = []
    for voice in outcome.ranking:
        mean, comparison = outcome.estimates[voice], outcome.comparisons.get(voice)
        lead = comparison.interval if comparison else None
        cells = [
            with_interval(mean, lambda value: f"{axis.clamp(value):.2f}"),
            with_interval(lead, _signed) if lead else NONE,
            _chance(comparison),
        ]
        standing = _on_scale(comparison, scale)
        rows.append(_row(report, voice, mean_in_figures(mean.value), axis.places(mean), standing, cells))
    return Plot(
        title=scale.name,
        note=f"{LOWEST}: {scale.low} · {HIGHEST}: {scale.high}",
        ticks=axis.ticks(range(LOWEST, HIGHEST + 1), str),
        headings=[_("Mean"), _("Nearer the middle by") if scale.middle_is_best else _("Lead"), _("Corrected p")],
        rows=rows,
        sentence="" if outcome is report.main[1] else about_scale(report, scale),  # the verdict has said it
        rule=axis.place(MIDDLE) if scale.middle_is_best else _control_place(report, outcome, axis),
    )


def lead_plot(report: Report) -> Plot | None:
    """Each listener's score for a voice less their score for the control, on the main scale."""
    scale, outcome = report.main
    leads = {voice: each.interval for voice, each in outcome.comparisons.items() if each.interval}
    if report.too_few or not leads:
        return None
    reach = max(1, *(ceil(max(-lead.low, lead.high)) for lead in leads.values()))
    axis, rows = Axis(-reach, reach), []
    for voice, lead in leads.items():
        comparison = outcome.comparisons[voice]
        standing = _on_scale(comparison, scale)
        cells = [with_interval(lead, _signed), _chance(comparison)]
        rows.append(_row(report, voice, _signed(lead.value), axis.places(lead), standing, cells))
    return Plot(
        title=_("Lead over the current voice"),
        note=_("Points on “%s”, listener by listener") % scale,
        ticks=axis.ticks([reach * step / 2 for step in range(-2, 3)], lambda value: _signed(value, "g")),
        headings=[_("Lead"), _("Corrected p")],
        rows=rows,
        sentence=about_leads(outcome),
        rule=axis.place(0),
    )


def pick_plot(report: Report, pick: str) -> Plot:
    outcome, axis, rows = report.picks[pick], Axis(0, 1), []
    for voice in outcome.ranking:
        share, comparison = outcome.estimates[voice], outcome.comparisons.get(voice)
        count = str(report.answers.picks[pick][voice])
        standing = _standing(comparison, _("Picked more"), _("Picked less"), more_is_good=pick != "least_favourite")
        cells = [count, with_interval(share, _percent), _chance(comparison)]
        rows.append(_row(report, voice, count, axis.places(share), standing, cells))
    return Plot(
        title=str(PICK_TITLES[pick]),
        note=_("Picks, out of %d") % sum(report.answers.picks[pick]),
        ticks=axis.ticks([0, 0.25, 0.5, 0.75, 1], _percent),
        headings=[_("Picks"), _("Share"), _("Corrected p")],
        rows=rows,
        sentence=about_pick(report, pick),
        bars=True,
    )


def tag_plots(report: Report) -> list[Plot]:
    """Only for tags that someone used."""
    listeners, axis, plots = report.answers.listeners, Axis(0, 1), []
    for tag, counts in report.answers.tags.items():
        if not any(counts):
            continue
        rows = []
        for voice, count in sorted(enumerate(counts), key=lambda pair: -pair[1]):
            share = share_of(count, listeners)
            cells = [str(count), with_interval(share, _percent)]
            rows.append(_row(report, voice, str(count), axis.places(share), ("", ""), cells))
        ticks = axis.ticks([0, 0.5, 1], _percent)
        plots.append(Plot(tag.text, _("Out of %d") % listeners, ticks, [_("Listeners"), _("Share")], rows, bars=True))
    return plots


def _row(
    report: Report, voice: int, figure: str, places: tuple[str, str, str], standing: tuple[str, str], cells: list[str]
) -> Row:
    return Row(report.name(voice), voice == report.answers.control, figure, places, *standing, cells)


def _on_scale(comparison: Comparison | None, scale: Scale) -> tuple[str, str]:
    if comparison and scale.middle_is_best and not comparison.real:
        # Two means can differ plainly and yet lie equally far from the middle, so "could be chance" would mislead.
        return _("Not clearly better or worse"), ""
    return _standing(comparison, _("Better"), _("Worse"))


def _standing(comparison: Comparison | None, more: str, less: str, *, more_is_good: bool = True) -> tuple[str, str]:
    if comparison is None:
        return _("Current voice"), ""
    if not comparison.real:
        return _("Could be chance"), ""
    return (more if comparison.lead > 0 else less), ("good" if (comparison.lead > 0) == more_is_good else "bad")


def _control_place(report: Report, outcome: Outcome, axis: Axis) -> str:
    control = report.answers.control
    return "" if control is None else axis.place(outcome.estimates[control].value)


def with_interval(estimate: Estimate, show: Callable[[float], str]) -> str:
    if not isfinite(estimate.low):
        return show(estimate.value)
    values = {"value": show(estimate.value), "low": show(estimate.low), "high": show(estimate.high)}
    return _("%(value)s (%(low)s to %(high)s)") % values


def chance_in_figures(chance: float) -> str:
    return "< 0.001" if chance < 0.001 else f"{chance:.3f}"


def _chance(comparison: Comparison | None) -> str:
    return NONE if comparison is None else chance_in_figures(comparison.chance)


def _signed(value: float, style: str = ".2f") -> str:
    return f"{value:+{style}}".replace("-", "−") if round(value, 2) else "0"


def _percent(share: float) -> str:
    return f"{share:.0%}"
