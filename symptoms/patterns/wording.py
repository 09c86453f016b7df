"""Patterns in plain words. They say what went with what, and never what caused it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from symptoms.insights.diary import SLEEP, STEPS
from symptoms.insights.search import Finding, Lack, Shortfall
from symptoms.insights.series import LEAST_DAYS, LEAST_EACH_WAY, Measure, Series
from symptoms.patterns.selectors import Patterns

AFTER_A_DAY = (
    gettext_lazy("On days with %(factor)s, %(change)s."),
    gettext_lazy("The day after %(factor)s, %(change)s."),
    gettext_lazy("Two days after %(factor)s, %(change)s."),
    gettext_lazy("Three days after %(factor)s, %(change)s."),
)
LACKS = {
    Lack.DAYS: gettext_lazy("known on %(have)d of the %(need)d days needed"),
    Lack.DAYS_WITH: gettext_lazy("%(have)d of the %(need)d days with it that are needed"),
    Lack.DAYS_WITHOUT: gettext_lazy("%(have)d of the %(need)d days without it that are needed"),
    Lack.VARIATION: gettext_lazy("the same every day, so there is nothing to compare"),
    Lack.OVERLAP: gettext_lazy("too few days in common with the rest, or too tied to a weekday or a stretch of time"),
}
DAYS_NEEDED = {
    Measure.RATING: gettext_lazy("rated from 0 to 10 on %(have)d of the %(need)d days needed"),
    Measure.AMOUNT: gettext_lazy("an amount in one unit on %(have)d of the %(need)d days needed"),
}


def sentence(finding: Finding) -> str:
    return AFTER_A_DAY[finding.lag] % {"factor": factor_name(finding.factor), "change": _change(finding)}


def factor_name(factor: Series) -> str:
    if factor.measure == Measure.MISSED:
        return _("a missed dose of %(name)s") % {"name": factor.name}
    if factor.threshold is None:
        return factor.name
    words = {"amount": f"{factor.threshold:,.10g} {factor.unit}".strip(), "name": factor.name}
    if (factor.kind, factor.name) == SLEEP:
        return _("waking from more than %(amount)s of sleep") % words
    if (factor.kind, factor.name) == STEPS and not factor.unit:
        return _("more than %(amount)s steps") % words
    return _("more than %(amount)s of %(name)s") % words


def size(amount: float, symptom: Series, *, signed: bool = False) -> str:
    figure = f"{amount:+.1f}" if symptom.measure == Measure.RATING else f"{amount * 100:+.0f}"
    return figure.replace("-", "−") if signed else figure[1:]


def unit(symptom: Series) -> str:
    return _("points out of 10") if symptom.measure == Measure.RATING else _("days in 100")


def lack(shortfall: Shortfall) -> str:
    wording = LACKS[shortfall.lack]
    if shortfall.lack == Lack.DAYS:
        wording = DAYS_NEEDED.get(shortfall.series.measure, wording)
    elif shortfall.series.measure == Measure.AMOUNT and shortfall.lack != Lack.OVERLAP:
        wording = _("much the same amount each day: it needs %(need)d higher days and %(need)d lower ones")
    return wording % {"have": shortfall.have, "need": shortfall.need}


def missing(patterns: Patterns) -> list[str]:
    """Why nothing at all could be compared. Empty when something was."""
    if patterns.search.comparisons:
        return []
    if not patterns.days:
        return [_("Patterns come from the last 180 days, and none of those is shared.")]
    reasons = []
    if patterns.days_logged < LEAST_DAYS:
        reasons.append(
            ngettext(
                "Entries on %(need)d days, in a row or not. There is %(have)d so far.",
                "Entries on %(need)d days, in a row or not. There are %(have)d so far.",
                patterns.days_logged,
            )
            % {"have": patterns.days_logged, "need": LEAST_DAYS}
        )
    needs = {"days": LEAST_DAYS, "each": LEAST_EACH_WAY}
    if not patterns.search.symptoms:
        reasons.append(
            _("A symptom rated on %(days)d days, or one that came and went, %(each)d days each way.") % needs
        )
    if not patterns.search.factors:
        reasons.append(
            _("Something to compare it with: an activity or a food on %(each)d days, or hours of sleep on %(days)d.")
            % needs
        )
    return reasons or [_("%(days)d days on which a symptom and something else are both known.") % needs]


def _change(finding: Finding) -> str:
    words = {"symptom": finding.symptom.name, "size": size(finding.effect, finding.symptom)}
    if finding.symptom.measure == Measure.RATING:
        higher = _("%(symptom)s tended to be %(size)s points higher")
        return (higher if finding.effect > 0 else _("%(symptom)s tended to be %(size)s points lower")) % words
    more = _("%(symptom)s was logged more often")
    return (more if finding.effect > 0 else _("%(symptom)s was logged less often")) % words
