from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from http import HTTPStatus
from typing import cast
from uuid import UUID

from asgiref.sync import sync_to_async
from django.core.exceptions import BadRequest
from django.http import HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from accounts.models import User
from symptoms.exchange.downloads import selectors, services
from symptoms.exchange.downloads.models import Download, Format, State


@dataclass(frozen=True)
class Offer:
    format: str
    title: str
    purpose: str
    download: Download | None


class PiecewiseResponse(StreamingHttpResponse):
    """Under ASGI, Django would read a plain iterator to its end before sending anything."""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        pieces = cast(Iterator[bytes], self.streaming_content)
        while piece := await sync_to_async(lambda: next(pieces, b""))():
            yield piece


def offers(patient: User) -> dict[str, Offer]:
    made = {download.format: download for download in selectors.downloads(patient)}
    wording = {
        Format.CSV: (_("Spreadsheet"), _("Your journal, for Excel or Sheets.")),
        Format.ARCHIVE: (_("Everything"), _("A full backup that Juno can restore.")),
        Format.FHIR: (_("For a clinic"), _("FHIR, for medical record systems.")),
    }
    return {format: Offer(format, *words, made.get(format)) for format, words in wording.items()}


@require_POST
@patient_required
def request_download(request: SignedInRequest) -> HttpResponse:
    if (format := request.POST.get("format", "")) not in Format.values:
        raise BadRequest
    services.request_download(patient=request.user, format=format)
    return _show(request, format)


@require_safe
@patient_required
def download_progress(request: SignedInRequest, pk: UUID) -> HttpResponse:
    download = get_object_or_404(selectors.downloads(request.user), pk=pk)
    if download.is_unfinished:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)  # so that a screen reader isn't told the same thing again
    return _show(request, download.format)


@require_POST
@patient_required
def discard_download(request: SignedInRequest, pk: UUID) -> HttpResponse:
    download = get_object_or_404(selectors.downloads(request.user), pk=pk)
    services.discard_download(download=download)
    return _show(request, download.format)


@require_safe
@patient_required
def download_file(request: SignedInRequest, pk: UUID) -> StreamingHttpResponse:
    download = get_object_or_404(selectors.downloads(request.user), pk=pk, state=State.READY)
    name, media_type = selectors.name_and_type(download)
    headers = {"Content-Disposition": content_disposition_header(True, name), "Content-Length": download.size}
    return PiecewiseResponse(selectors.content(download), content_type=media_type, headers=headers)


def _show(request: SignedInRequest, format: str) -> HttpResponse:
    if "HX-Request" in request.headers:
        return render(request, "exchange/offer.html", {"offer": offers(request.user)[format], "awaited": True})
    return redirect(f"{reverse('your_data')}#export")
