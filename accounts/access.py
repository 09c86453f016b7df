"""Who may open a page. Every page needs a sign-in unless its view is marked `login_not_required`."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from accounts.models import Role, User

View = Callable[..., HttpResponseBase]


class SignedInRequest(HttpRequest):
    """For annotating views, whose user is never anonymous."""

    user: User


def _roles_required(*roles: Role) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @wraps(view)
        def for_those_roles(request: SignedInRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if request.user.role not in roles:
                raise PermissionDenied
            return view(request, *args, **kwargs)

        return login_required(for_those_roles)

    return guard


patient_required = _roles_required(Role.PATIENT)
admin_required = _roles_required(Role.ADMIN)
admin_refused = _roles_required(Role.PATIENT, Role.CLINICIAN, Role.CARER)
