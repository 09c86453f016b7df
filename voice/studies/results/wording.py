"""Says in plain words what a round shows, and what could be chance."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.contrib.humanize.templatetags.humanize import apnumber
from django.template.defaultfilters import floatformat
from django.utils.text import capfirst, get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from voice.studies.models import Candidate, Scale
from voice.studies.results.analysis import FEWEST, Outcome, leanings
from voice.studies.results.power import detectable_difference
from voice.studies.results.report import Report
from voice.studies.results.selectors import MIDDLE
from voice.studies.results.statistics import FALSE_ALARMS


@dataclass(frozen=True)
class Verdict:
    headline: str
    sentences: list[str]
    winner: Candidate | None = None


def verdict_on(report: Report, *, collecting: bool) -> Verdict:
    """While answers are still being collected, no voice is called the winner."""
    if report.too_few:
        needed = _("It takes at least %d listeners before any difference is called real.") % FEWEST
        return Verdict(_("Too few listeners to tell"), [needed])
    scale, outcome = report.main
    sentences = [about_scale(report, scale), _against_control(report, outcome), _favourites_dissent(report, outcome)]
    if outcome.winner is None:
        headline = _("No clear leader so far") if collecting else _("No clear winner")
        return Verdict(headline, [*filter(None, sentences), _easily_missed(report)])

    winner = report.answers.candidates[outcome.winner]
    if collecting:
        return Verdict(_("%s leads so far") % winner.profile, [*filter(None, sentences)])
    headline = _("%s, the current voice, wins") if winner.control else _("%s wins")
    return Verdict(headline % winner.profile, [*filter(None, sentences)], winner)


def about_scale(report: Report, scale: Scale) -> str:
    if report.too_few:
        return ""
    outcome = report.scales[scale]
    values = _pair(report, outcome, [mean_in_figures(each.value) for each in outcome.estimates]) | {"scale": scale}
    if scale.middle_is_best and outcome.winner is None:
        sentence = _(
            "On “%(scale)s”, %(first)s’s scores keep nearest the middle, but the gap to %(rival)s could be chance."
        )
    elif scale.middle_is_best:
        sentence = _("On “%(scale)s”, %(first)s’s scores keep nearest the middle, by more than chance would explain.")
    elif outcome.winner is None and values["one"] == values["other"]:
        sentence = _("On “%(scale)s”, %(first)s and %(rival)s both scored %(one)s. Any gap could be chance.")
    elif outcome.winner is None:
        sentence = _(
            "On “%(scale)s”, %(first)s scored %(one)s and %(rival)s scored %(other)s. That gap could be chance."
        )
    else:
        sentence = _(
            "On “%(scale)s”, %(first)s scored %(one)s, ahead of every other voice by more than chance would explain."
        )
    return " ".join([sentence % values, *_misleading_mean(report, scale), *_leanings(report, scale)])


def about_pick(report: Report, pick: str) -> str:
    if report.too_few:
        return ""
    outcome = report.picks[pick]
    values = _pair(report, outcome, [str(count) for count in report.answers.picks[pick]])
    if values["one"] == values["other"]:
        return _("%(first)s and %(rival)s tie, with %(one)s each.") % values
    if outcome.winner is not None:
        sentence = _("%(one)s picked %(first)s and %(other)s picked %(rival)s. That is more than chance would explain.")
        return sentence % values
    if pick == "least_favourite":
        sentence = _(
            "%(one)s picked %(first)s and %(other)s picked %(rival)s. That could be chance: "
            "it doesn’t establish which of them is liked less."
        )
    else:
        sentence = _(
            "%(one)s picked %(first)s and %(other)s picked %(rival)s. That could be chance: "
            "it doesn’t establish a winner between them."
        )
    return f"{sentence % values} {_how_often(outcome.rival_chance)}".strip()


def about_leads(outcome: Outcome) -> str:
    """Intervals aren't corrected and p-values are, so the chart can seem to contradict its own words."""
    doubted = [each.interval for each in outcome.comparisons.values() if each.interval and not each.real]
    if not any(interval.low > 0 or interval.high < 0 for interval in doubted):
        return ""
    return _("A line can clear zero and still be chance: the words allow for comparing several voices at once.")


def mean_in_figures(mean: float) -> str:
    """Rounded as templates round, so that 4.25 isn't 4.2 on one page and 4.3 on the next."""
    return floatformat(mean, 1)


def not_a_call(lines: int) -> str:
    return ngettext("%(number)s line is not a call.", "%(number)s lines are not a call.", lines) % {
        "number": capfirst(str(apnumber(lines)))
    }


def _pair(report: Report, outcome: Outcome, figures: list[str]) -> dict[str, object]:
    first, rival = outcome.ranking[0], outcome.rival
    return {"first": report.name(first), "rival": report.name(rival), "one": figures[first], "other": figures[rival]}


def _misleading_mean(report: Report, scale: Scale) -> Iterator[str]:
    """The chart draws means, but the ranking is by each score's own distance from the middle."""
    outcome = report.scales[scale]
    off = [abs(estimate.value - MIDDLE) for estimate in outcome.estimates]
    nearest = off.index(min(off))
    if scale.middle_is_best and off[nearest] < off[outcome.ranking[0]]:
        yield _("%s’s mean is nearer, but only because high and low scores cancel out.") % report.name(nearest)


def _leanings(report: Report, scale: Scale) -> Iterator[str]:
    """Which way a voice misses the middle is what its rewriter needs to know."""
    off = leanings(report.answers.scores[scale], MIDDLE) if scale.middle_is_best else {}
    for end, above in ((scale.low, False), (scale.high, True)):
        if names := [report.name(voice) for voice, by in off.items() if (by > 0) == above]:
            yield _("Towards “%(end)s”: %(names)s.") % {"end": end, "names": get_text_list([*names], _("and"))}


def _how_often(chance: float) -> str:
    if chance < FALSE_ALARMS:
        return _("It comes close, but the test allows for having singled out the leader.")
    if chance > 0.95:
        return ""
    return _("Two equal voices would split at least this unevenly about %d times in 100.") % round(chance * 100)


def _against_control(report: Report, outcome: Outcome) -> str:
    control = report.answers.control
    if control is None or outcome.winner is not None:
        return ""
    better = [report.name(voice) for voice, each in outcome.comparisons.items() if each.real and each.lead > 0]
    if not better:
        return _("No voice did clearly better than the current one, %s.") % report.name(control)
    if len(outcome.ranking) == 2:
        return (
            _("%s passes the usual 5%% test against the current voice, but not the stricter one for a winner.")
            % (better[0])
        )
    return ngettext(
        "%(names)s did clearly better than the current voice, %(control)s.",
        "%(names)s each did clearly better than the current voice, %(control)s.",
        len(better),
    ) % {"names": get_text_list([*better], _("and")), "control": report.name(control)}


def _favourites_dissent(report: Report, outcome: Outcome) -> str:
    favourites = report.picks.get("favourite")
    if favourites is None or favourites.winner == outcome.winner:
        return ""
    if favourites.winner is None:
        return _("This rests on the scores. The count of favourites, taken alone, could be chance.")
    return _("Asked for one favourite, though, listeners clearly chose %s.") % report.name(favourites.winner)


def _easily_missed(report: Report) -> str:
    listeners = report.answers.listeners
    points = detectable_difference(listeners=listeners, candidates=len(report.answers.candidates) - 1)
    return _(
        "The voices may still differ: with %(listeners)d listeners, a lead of less than about %(points).2f points "
        "is easily missed."
    ) % {"listeners": listeners, "points": points}
