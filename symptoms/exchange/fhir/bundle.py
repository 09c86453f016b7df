"""A journal as a FHIR R4 Bundle: whole, for a file, or one page of it, for the API."""

import json
from collections.abc import Iterator
from typing import BinaryIO
from uuid import uuid4

from django.utils import timezone

from symptoms.exchange.fhir.elements import Json, instant
from symptoms.exchange.fhir.pages import Page, page_of, patient_resource
from symptoms.viewing import Journal

MEDIA_TYPE = "application/fhir+json"


def write_bundle(*, journal: Journal, to: BinaryIO) -> None:
    to.writelines(bundle_chunks(journal))


def bundle_chunks(journal: Journal) -> Iterator[bytes]:
    """A page to a chunk and a resource to a line. No query stays open between chunks."""
    opening = _dumps(_bundle("collection")).removesuffix("}")
    yield f'{opening},"entry":[\n{_dumps(_entry(patient_resource(journal)))}'.encode()
    after = None
    while True:
        page = page_of(journal, after=after)
        yield "".join(f",\n{_dumps(_entry(resource))}" for resource in page.resources).encode()
        if (after := page.next) is None:
            break
    yield b"\n]}\n"


def search_bundle(journal: Journal, page: Page, *, url: str, next_url: str | None) -> Json:
    """Each page has the Patient, so that all its references resolve within it."""
    links = [{"relation": relation, "url": to} for relation, to in (("self", url), ("next", next_url)) if to]
    patient = _entry(patient_resource(journal)) | {"search": {"mode": "include"}}
    matches = [_entry(resource) | {"search": {"mode": "match"}} for resource in page.resources]
    return _bundle("searchset") | {"link": links, "entry": [patient, *matches]}


def _bundle(kind: str) -> Json:
    return {"resourceType": "Bundle", "id": str(uuid4()), "type": kind, "timestamp": instant(timezone.now())}


def _entry(resource: Json) -> Json:
    return {"fullUrl": f"urn:uuid:{resource['id']}", "resource": resource}


def _dumps(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
