import json
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException, ParseError
from rest_framework.parsers import BaseParser

MAX_BODY_MEGABYTES = 5
MAX_DEPTH = 10


class BodyTooLarge(APIException):
    status_code = 413


class BoundedJSONParser(BaseParser):
    """Lets NaN and Infinity through, so that the error can name their field."""

    media_type = "application/json"

    def parse(self, stream: IO[bytes], media_type: Any = None, parser_context: Any = None) -> Any:
        most = MAX_BODY_MEGABYTES * 1_000_000
        body = stream.read(most + 1)
        if len(body) > most:
            raise BodyTooLarge(_("The body is larger than %d MB.") % MAX_BODY_MEGABYTES)
        try:
            data = json.loads(body.decode("utf-8-sig"))
        except RecursionError:
            raise _too_deep() from None
        except ValueError as error:
            raise ParseError(_("The body is not valid JSON in UTF-8: %s") % error) from None
        _check_depth(data)
        return data


def _check_depth(data: Any) -> None:
    level = [data]
    for _depth in range(MAX_DEPTH):
        containers = (item.values() if isinstance(item, dict) else item for item in level if _nests(item))
        level = [child for children in containers for child in children if _nests(child)]
    if level:
        raise _too_deep()


def _nests(value: Any) -> bool:
    return isinstance(value, dict | list)


def _too_deep() -> ParseError:
    return ParseError(_("The JSON is nested more than %d deep.") % MAX_DEPTH)
