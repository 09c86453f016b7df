from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from voice.studies.limits import joining_limit
from voice.studies.models import Study


@login_not_required
@joining_limit
def listen(request: HttpRequest, token: str) -> HttpResponse:
    return render(request, "studies/listening/consent.html", {"study": get_object_or_404(Study, token=token)})


@login_not_required
@joining_limit
def listen_invited(request: HttpRequest, code: str) -> HttpResponse:
    study = get_object_or_404(Study, invitations__code=code)
    return render(request, "studies/listening/consent.html", {"study": study})
