"""The whole bundle as one download, for whoever holds a share."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from http import HTTPStatus
from typing import Any, cast
from uuid import UUID

from asgiref.sync import sync_to_async
from django.core.exceptions import PermissionDenied
from django.http import StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_GET

from accounts.access import SignedInRequest
from accounts.permissions import RateLimit
from accounts.sharing.models import Share
from symptoms.exchange.fhir.bundle import MEDIA_TYPE, bundle_chunks
from symptoms.viewing import Journal, open_shared

REST_PER_WORK = 2  # so a download takes at most a third of the process's time


class DownloadLimit(RateLimit):
    scope, rate = "fhir-download", "6/min"


class PacedResponse(StreamingHttpResponse):
    """Rests after each chunk, as this process also carries calls. Django would build the whole body at once."""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        chunks = iter(self)
        while True:
            began = time.monotonic()
            chunk = await sync_to_async(lambda: next(chunks, None))()
            if chunk is None:
                return
            worked = time.monotonic() - began
            yield chunk
            await asyncio.sleep(worked * REST_PER_WORK)


@require_GET
def download(request: SignedInRequest, share_id: UUID) -> HttpResponseBase:
    if not DownloadLimit().allow_request(cast(Any, request), None):
        return render(request, "429.html", status=HTTPStatus.TOO_MANY_REQUESTS)
    journal = open_shared(reader=request.user, share_id=share_id, what="shared_fhir")
    disposition = content_disposition_header(True, f"journal-{journal.today}.fhir.json")
    chunks = _while_shared(journal, share_id)
    return PacedResponse(chunks, content_type=MEDIA_TYPE, headers={"Content-Disposition": disposition})


def _while_shared(journal: Journal, share_id: UUID) -> Iterator[bytes]:
    """A share that ends breaks the download off, so that part of a journal can't pass for the whole."""
    for chunk in bundle_chunks(journal):
        if not Share.objects.standing().filter(pk=share_id).exists():
            raise PermissionDenied
        yield chunk
