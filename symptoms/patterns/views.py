from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from symptoms.charts import Chart, Group, comparison
from symptoms.insights.search import Finding
from symptoms.insights.series import Measure, Series
from symptoms.language.scales import ends_of
from symptoms.patterns import wording
from symptoms.patterns.selectors import Patterns, patterns_in
from symptoms.viewing import Journal, journal_view


@require_safe
@journal_view
def patterns(request: HttpRequest, journal: Journal) -> HttpResponse:
    found = patterns_in(journal)
    context = {
        "journal": journal,
        "patterns": found,
        "missing": wording.missing(found),
        "findings": [_card(journal, found, finding) for finding in found.search.findings],
        "detectable": [
            (symptom.name, wording.size(size, symptom), wording.unit(symptom))
            for symptom, size in found.search.detectable.items()
        ],
        "factors": [wording.factor_name(factor) for factor in found.search.factors],
        "waiting": [(shortfall.series.name, wording.lack(shortfall)) for shortfall in found.search.shortfalls],
    }
    return render(request, "patterns/patterns.html", context)


def _card(journal: Journal, found: Patterns, finding: Finding) -> dict[str, Any]:
    symptom = finding.symptom
    counted = symptom.measure == Measure.LOGGED
    return {
        "finding": finding,
        "sentence": wording.sentence(finding),
        "chart": _picture(finding),
        "effect": wording.signed(finding.effect, symptom),
        "interval": [wording.signed(end, symptom) for end in finding.interval],
        "unit": wording.unit(symptom),
        "times": counted and (int(finding.with_factor.sum()), int(finding.without_factor.sum())),
        "links": [(series, _entries_url(journal, found, series)) for series in (finding.factor, symptom)],
    }


def _picture(finding: Finding) -> Chart:
    rated = finding.symptom.measure == Measure.RATING
    top = (ends_of(finding.symptom.scale) or (0, 10))[1] if rated else 100
    unit = _("average, out of %(top)d") % {"top": top} if rated else _("% of days")
    usual, then = (mean if rated else round(mean * 100) for mean in (finding.mean_without, finding.mean_with))
    when = (_("Those days"), _("The day after"), _("Two days after"), _("Three days after"))[finding.lag]
    return comparison(finding.symptom.name, Group(_("Other days"), usual), Group(when, then), unit=unit, scale=(0, top))


def _entries_url(journal: Journal, found: Patterns, series: Series) -> str:
    example = found.examples.get((series.kind, series.name))  # a crash may be only a mark on other symptoms
    which = {"like": str(example)} if example else {"kind": series.kind}
    return f"{journal.url('entries')}?{urlencode({'since': str(found.since), 'until': str(found.until), **which})}"
