from typing import Any

from django.core.exceptions import TooManyFieldsSent, ValidationError
from django.utils.translation import gettext as _
from rest_framework import exceptions, views
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error

from symptoms.services import BatchError


def exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    """Gives the services' refusals the same shape as a serializer's."""
    if isinstance(error, BatchError):
        error = exceptions.ValidationError({str(i): as_serializer_error(each) for i, each in error.errors.items()})
    elif isinstance(error, ValidationError):
        error = exceptions.ValidationError(as_serializer_error(error))
    elif isinstance(error, TooManyFieldsSent):
        error = exceptions.ParseError(_("There are too many query parameters."))
    return views.exception_handler(error, context)
