"""Who may open a page. Every page needs a sign-in unless its view is marked `login_not_required`."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from accounts.models import User

View = Callable[..., HttpResponseBase]


class SignedInRequest(HttpRequest):
    """For annotating views, whose user is never anonymous."""

    user: User


def patient_required(view: View) -> View:
    @wraps(view)
    def for_patients(request: SignedInRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_patient:
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return login_required(for_patients)
