"""Patterns in plain words. They say what went with what, and never what caused it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from symptoms.insights.diary import NIGHTLY, STEPS
from symptoms.insights.search import Finding, Lack, Shortfall
from symptoms.insights.series import LEAST_DAYS, LEAST_EACH_WAY, Measure, Series
from symptoms.patterns.selectors import Patterns

AFTER_A_DAY = (
    gettext_lazy("On days with %(factor)s, %(change)s."),
    gettext_lazy("The day after %(factor)s, %(change)s."),
    gettext_lazy("Two days after %(factor)s, %(change)s."),
    gettext_lazy("Three days after %(factor)s, %(change)s."),
)
AFTER_A_NIGHT = (
    gettext_lazy("After a night with %(factor)s, %(change)s."),
    gettext_lazy("The day after waking from %(factor)s, %(change)s."),
    gettext_lazy("Two days after waking from %(factor)s, %(change)s."),
    gettext_lazy("Three days after waking from %(factor)s, %(change)s."),
)
# They count, and set no goal: nobody should miss a dose or court a crash to make up the numbers.
LACKS = {
    Lack.DAYS: gettext_lazy("Days known: %(have)d. Comparing takes %(need)d."),
    Lack.DAYS_WITH: gettext_lazy("Days with it: %(have)d. Comparing takes %(need)d."),
    Lack.DAYS_WITHOUT: gettext_lazy("Days without it: %(have)d. Comparing takes %(need)d."),
    Lack.VARIATION: gettext_lazy("The same every day, so there is nothing to compare."),
    Lack.OVERLAP: gettext_lazy("Too few days in common with the rest, or too tied to a weekday or a stretch of time."),
}
ALIKE = gettext_lazy("Much the same each day. Comparing takes %(need)d higher days and %(need)d lower ones.")
PARTICULAR_LACKS = {
    (Measure.RATING, Lack.DAYS): gettext_lazy("Days rated, on one scale: %(have)d. Comparing takes %(need)d."),
    (Measure.AMOUNT, Lack.DAYS): gettext_lazy("Days with an amount, in one unit: %(have)d. Comparing takes %(need)d."),
    (Measure.AMOUNT, Lack.DAYS_WITH): ALIKE,
    (Measure.AMOUNT, Lack.DAYS_WITHOUT): ALIKE,
    (Measure.MISSED, Lack.DAYS_WITH): gettext_lazy("Missed too rarely to compare."),
}


def sentence(finding: Finding) -> str:
    factor = finding.factor
    by_lag = AFTER_A_NIGHT if (factor.kind, factor.name) in NIGHTLY else AFTER_A_DAY
    return by_lag[finding.lag] % {"factor": factor_name(factor), "change": _change(finding)}


def factor_name(factor: Series) -> str:
    if factor.measure == Measure.MISSED:
        return _("a missed dose of %(name)s") % {"name": factor.name}
    if factor.threshold is None:
        return factor.name
    words = {"amount": f"{factor.threshold:,.10g} {factor.unit}".strip(), "name": factor.name}
    if factor.scale:
        return _("%(name)s rated above %(amount)s (%(scale)s)") % (words | {"scale": factor.scale})
    if (factor.kind, factor.name) == STEPS and not factor.unit:
        return _("more than %(amount)s steps") % words
    return _("more than %(amount)s of %(name)s") % words


def size(amount: float, symptom: Series) -> str:
    return f"{abs(amount):.1f}" if symptom.measure == Measure.RATING else f"{abs(amount) * 100:.0f}"


def signed(amount: float, symptom: Series) -> str:
    return ("−" if amount < 0 else "+") + size(amount, symptom)


def unit(symptom: Series) -> str:
    return _("points") if symptom.measure == Measure.RATING else _("days in 100")


def lack(shortfall: Shortfall) -> str:
    wording = PARTICULAR_LACKS.get((shortfall.series.measure, shortfall.lack), LACKS[shortfall.lack])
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
                "Entries other than sleep, readings or steps on %(need)d days, in a row or not. "
                "There is %(have)d so far.",
                "Entries other than sleep, readings or steps on %(need)d days, in a row or not. "
                "There are %(have)d so far.",
                patterns.days_logged,
            )
            % {"have": patterns.days_logged, "need": LEAST_DAYS}
        )
    needs = {"days": LEAST_DAYS, "each": LEAST_EACH_WAY}
    if not patterns.search.symptoms:
        reasons.append(_("A symptom rated on %(days)d days, or one that comes and goes, noted on %(each)d.") % needs)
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
        change = (higher if finding.effect > 0 else _("%(symptom)s tended to be %(size)s points lower")) % words
        return f"{change} ({finding.symptom.scale})" if finding.symptom.scale else change
    more = _("%(symptom)s entries were more common")
    return (more if finding.effect > 0 else _("%(symptom)s entries were less common")) % words
