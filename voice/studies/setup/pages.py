"""What the views of this package share."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from django import forms
from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.http import Http404, HttpRequest

from voice.studies.links import full_address
from voice.studies.models import Study
from voice.studies.results.power import SPREAD, detectable_difference

LOOPBACK = ("localhost", "127.0.0.1", "::1")


@contextmanager
def refusals(request: HttpRequest, form: forms.BaseForm | None = None) -> Iterator[None]:
    """Shows a service's refusal on the form, with all that was typed, or else on the next page."""
    try:
        yield
    except ObjectDoesNotExist:  # deleted in another tab while this request waited its turn
        raise Http404 from None
    except ValidationError as error:
        if form is None:
            messages.error(request, " ".join(error.messages))
        else:
            form.add_error(None, ValidationError(error.messages))


def listeners_link(request: HttpRequest, study: Study) -> dict[str, object]:
    """For studies/setup/link.html."""
    address = full_address(request, "listen", study.token)
    return {"address": address, "only_here": urlsplit(address).hostname in LOOPBACK}


def reach(*, listeners: int, candidates: int) -> dict[str, float]:
    """For studies/setup/reach.html."""
    lead = detectable_difference(listeners=listeners, candidates=candidates)
    return {"listeners": listeners, "candidates": max(candidates, 1), "lead": lead, "spread": SPREAD}
