"""The parts of the OpenAPI schema that can't be read from a serializer."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_serializer
from rest_framework import serializers

from symptoms.api.serializers import EntrySerializer


@extend_schema_serializer(many=False)
class EntryPageSerializer(serializers.Serializer):
    results = EntrySerializer(many=True)
    next = serializers.URLField(allow_null=True)


ONE_OR_MANY = PolymorphicProxySerializer("NewEntries", [EntrySerializer, EntrySerializer(many=True)], None, many=False)
ONE_OR_PAGE = PolymorphicProxySerializer("SavedEntries", [EntrySerializer, EntryPageSerializer], None)

ERRORS = {
    "4XX": "Refused. The cause is under `detail`, or under each bad field's name, or in FHIR's OperationOutcome.",
    "503": "The database is unavailable or full.",
}


def add_errors(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    for path, operations in result["paths"].items():
        media_types = ["application/json", *(["application/fhir+json"] if path.endswith("/fhir/") else [])]
        content = {media_type: {"schema": {"type": "object"}} for media_type in media_types}
        for operation in operations.values():
            operation["responses"] |= {code: {"description": text, "content": content} for code, text in ERRORS.items()}
    return result
