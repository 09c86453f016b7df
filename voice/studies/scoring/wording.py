"""The reward and its forecast, in words and as a chart."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from voice.studies.results.plots import Axis, Plot, Row
from voice.studies.results.statistics import Estimate
from voice.studies.scoring.prediction import Band
from voice.studies.scoring.reward import ENOUGH_ENTRIES, LONG_WAIT, SHORT_WAIT, WORST_COUNT


def terms() -> dict[str, tuple[str, str]]:
    """For each weight, its name and how it is earned."""
    none_is_best = _("In full for none; nothing for %d or more") % WORST_COUNT
    waits = {"short": SHORT_WAIT, "long": LONG_WAIT}
    return {
        "entries_saved": (_("Entries saved"), _("In full for %d; more earn nothing extra") % ENOUGH_ENTRIES),
        "abandoned": (_("Not abandoned"), _("Nothing if the patient never spoke, or gave up")),
        "entries_corrected": (_("Entries corrected or undone"), none_is_best),
        "talked_over": (_("Juno talked over the patient"), none_is_best),
        "repeats": (_("Repeats"), none_is_best),
        "longest_silence": (_("Longest silence"), _("In full up to %(short)d s; nothing from %(long)d s") % waits),
        "errors": (_("No errors"), _("Nothing if hearing, speaking or saving failed")),
        "rating": (_("The patient’s rating"), _("In full for easy; half for fine, or no rating")),
    }


def verdict_on(concordance: Estimate) -> str:
    if concordance.low > 0.5:
        return _("Higher rewards go with coming back")
    if concordance.high < 0.5:
        return _("Higher rewards go with staying away")
    return _("No clear link with coming back")


def return_plot(bands: Sequence[Band]) -> Plot | None:
    axis, rows = Axis(0, 1), []
    for band in bands:
        if share := band.returned:
            name = _("%(low).2f to %(high).2f") % {"low": band.lowest / 100, "high": band.highest / 100}
            figure, patients = f"{share.estimate.value:.0%}", _("%d patients") % share.patients
            interval = _("%(low)s to %(high)s") % {
                "low": f"{share.estimate.low:.0%}",
                "high": f"{share.estimate.high:.0%}",
            }
            cells = [f"{figure} ({interval})", str(share.patients), str(share.calls)]
            rows.append(Row(name, False, figure, axis.places(share.estimate), patients, "", cells))
    if not rows:
        return None
    return Plot(
        title=_("Called again the next day"),
        note=_("By the call’s reward"),
        ticks=axis.ticks([0, 0.25, 0.5, 0.75, 1], lambda share: f"{share:.0%}"),
        headings=[_("Came back"), _("Patients"), _("Calls")],
        rows=rows,
        sentence="" if len(rows) == len(bands) else _("Rewards that too few patients had are left out."),
        bars=True,
    )
