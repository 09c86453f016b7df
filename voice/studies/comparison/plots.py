"""A matchup's win rates, for templates/studies/results/plot.html."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from voice.studies.comparison.contenders import Matchup
from voice.studies.comparison.models import Source
from voice.studies.comparison.questions import QUESTIONS
from voice.studies.comparison.wins import Tally, Votes
from voice.studies.results.plots import NONE, Axis, Plot, Row, with_interval
from voice.studies.results.statistics import Estimate

AXIS = Axis(0, 1)
UNKNOWN = Estimate(0.5, 0, 1)


def win_plot(matchup: Matchup, tally: Tally, source: Source) -> Plot:
    if source == Source.INVENTED:
        voters = ngettext("%d conversation", "%d conversations", tally.voters)
    else:
        voters = ngettext("%d patient", "%d patients", tally.voters)
    rows = [_row(str(each.virtue), tally.by_question[each.key]) for each in QUESTIONS]
    return Plot(
        title=_("How often %(shadow)s beat %(primary)s")
        % {"shadow": matchup.shadow.model, "primary": matchup.primary.model},
        note=_("%s · ties left out · lines are 95%% intervals") % (voters % tally.voters),
        ticks=AXIS.ticks([0, 0.25, 0.5, 0.75, 1], _percent),
        headings=[_("Won, lost, tied"), _("Win rate")],
        rows=[_row(_("Overall"), tally.overall), *rows],
        rule=AXIS.place(0.5),
    )


def _row(name: str, votes: Votes) -> Row:
    rate = votes.rate
    cells = [f"{votes.won}, {votes.lost}, {votes.tied}", with_interval(rate, _percent) if rate else NONE]
    figure = _percent(rate.value) if rate else NONE
    return Row(name, rate is None, figure, AXIS.places(rate or UNKNOWN), *_standing(votes), cells)


def _standing(votes: Votes) -> tuple[str, str]:
    if votes.better:
        return _("Better"), "good"
    if votes.worse:
        return _("Worse"), "bad"
    return _("Could be chance") if votes.rate else _("All tied"), ""


def _percent(share: float) -> str:
    return f"{share:.0%}"
