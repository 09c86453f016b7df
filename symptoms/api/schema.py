"""The parts of the OpenAPI schema that can't be read from a serializer."""

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_serializer
from rest_framework import serializers

from symptoms.api.serializers import EntrySerializer


@extend_schema_serializer(many=False)
class EntryPageSerializer(serializers.Serializer):
    results = EntrySerializer(many=True)
    next = serializers.URLField(allow_null=True)


ONE_OR_MANY = PolymorphicProxySerializer("NewEntries", [EntrySerializer, EntrySerializer(many=True)], None, many=False)
ONE_OR_PAGE = PolymorphicProxySerializer("SavedEntries", [EntrySerializer, EntryPageSerializer], None)
