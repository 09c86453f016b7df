import logging
from typing import Any

from django.core.exceptions import TooManyFieldsSent, ValidationError
from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import exceptions, status, views
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error

from symptoms.services import BatchError

logger = logging.getLogger(__name__)


class DatabaseAway(exceptions.APIException):
    status_code = status.HTTP_503_SERVICE_UNAVAILABLE
    default_detail = gettext_lazy("Juno’s database is unavailable or full. Please try again.")


def exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    """Gives the services' refusals the same shape as a serializer's."""
    if isinstance(error, BatchError):
        error = exceptions.ValidationError({str(i): as_serializer_error(each) for i, each in error.errors.items()})
    elif isinstance(error, ValidationError):
        error = exceptions.ValidationError(as_serializer_error(error))
    elif isinstance(error, TooManyFieldsSent):
        error = exceptions.ParseError(_("There are too many query parameters."))
    elif isinstance(error, OperationalError | InterfaceError):
        logger.error("A request could not use the database", exc_info=error)
        error = DatabaseAway()
    return views.exception_handler(error, context)
