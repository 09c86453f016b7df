from http import HTTPStatus
from uuid import UUID, uuid4

from django import forms
from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.access import SignedInRequest, patient_required
from symptoms.exchange.downloads import arriving
from symptoms.exchange.importing import selectors, services
from symptoms.exchange.models import OPEN, Import
from symptoms.exchange.pages.exporting import offers

SHOWN_IMPORTS = 100


class PieceForm(forms.Form):
    size = forms.IntegerField(min_value=0)
    offset = forms.IntegerField(min_value=0)


class ArrivedForm(forms.Form):
    size = forms.IntegerField(min_value=0)
    name = forms.CharField(max_length=1000, required=False)


@require_http_methods(["GET", "HEAD", "POST"])
@patient_required
def your_data(request: SignedInRequest) -> HttpResponse:
    """A browser without scripts posts its file here, whole."""
    refusal = ""
    if request.method == "POST":
        try:
            return redirect("import", _take_whole_file(request).pk)
        except ValidationError as error:
            refusal = error.messages[0]
    context = {
        "refusal": refusal,
        "upload": {
            "id": uuid4(),
            "piece_bytes": arriving.PIECE_BYTES,
            "most_bytes": arriving.MOST_BYTES,
            "too_large": arriving.too_large(),
        },
        "open_import": selectors.open_import(request.user),
        "imports": selectors.imports_of(request.user).exclude(state__in=OPEN)[:SHOWN_IMPORTS],
        "offers": offers(request.user).values(),
    }
    return render(request, "exchange/your_data.html", context)


@require_http_methods(["PUT", "DELETE"])
@patient_required
def upload_piece(request: SignedInRequest, upload: UUID) -> HttpResponse:
    if request.method == "DELETE":
        arriving.discard_arriving(request.user)
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    form, piece = PieceForm(request.GET), request.read(arriving.PIECE_BYTES + 1)
    if not form.is_valid() or len(piece) > arriving.PIECE_BYTES:
        raise BadRequest
    try:
        arriving.receive_piece(patient=request.user, upload=upload, piece=piece, **form.cleaned_data)
    except ValidationError as error:
        return _refuse(error)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_POST
@patient_required
def finish_upload(request: SignedInRequest, upload: UUID) -> HttpResponse:
    form = ArrivedForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    name = form.cleaned_data["name"].rpartition("/")[2].strip(". ") or _("Unnamed file")
    try:
        with arriving.arrived(patient=request.user, upload=upload, name=name, size=form.cleaned_data["size"]) as file:
            job = services.begin_import(patient=request.user, file=file)
    except ValidationError as error:
        return _refuse(error)
    return JsonResponse({"next": reverse("import", args=[job.pk])})


def _take_whole_file(request: SignedInRequest) -> Import:
    if not (file := request.FILES.get("file")):
        raise ValidationError(_("Choose a file first."))
    arriving.check_size(size=file.size or 0, opening=file.read(1024))
    return services.begin_import(patient=request.user, file=file)


def _refuse(error: ValidationError) -> JsonResponse:
    return JsonResponse({"refusal": error.messages[0]}, status=HTTPStatus.UNPROCESSABLE_ENTITY)
