from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from symptoms.language.reports import Kind
from symptoms.standing import selectors, services
from symptoms.standing.chart import pulse_chart
from symptoms.standing.models import StandTest
from symptoms.viewing import Journal, journal_view

PAGE_SIZE = 30


@patient_required
@require_safe
def start(request: SignedInRequest) -> HttpResponse:
    return render(request, "standing/start.html")


@require_safe
@journal_view
def stand_tests(request: SignedInRequest, journal: Journal) -> HttpResponse:
    page = Paginator(selectors.stand_tests(journal), PAGE_SIZE).get_page(request.GET.get("page"))
    rows = [_shown(journal, test) for test in page]
    return render(request, "standing/list.html", {"journal": journal, "page": page, "rows": rows})


@require_safe
@journal_view
def stand_test(request: SignedInRequest, journal: Journal, pk: UUID) -> HttpResponse:
    test = get_object_or_404(selectors.stand_tests(journal), pk=pk)
    doses = selectors.doses_before(journal, test) if journal.allows(Kind.MEDICATION) else None
    context = {"journal": journal, "chart": pulse_chart(test), "doses": doses, **_shown(journal, test)}
    return render(request, "standing/result.html", context)


@patient_required
@require_POST
def delete(request: SignedInRequest, pk: UUID) -> HttpResponse:
    services.delete_test(test=get_object_or_404(request.user.stand_tests, pk=pk))
    messages.success(request, _("The test has been deleted."))
    return redirect("stand_tests")


def _shown(journal: Journal, test: StandTest) -> dict[str, object]:
    result = selectors.result(test)
    gaps = [selectors.GAP_LABELS[gap] for gap in result.gaps]
    return {"test": test, "result": result, "gaps": gaps, "url": journal.url("stand_test", pk=test.pk)}
