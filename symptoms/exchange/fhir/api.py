"""The bundle in the API, a page at a time."""

from datetime import date
from typing import Any, cast
from uuid import UUID

from django.core import signing
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.models import User
from accounts.permissions import RateLimit
from symptoms.api.serializers import EntryQuerySerializer, valid
from symptoms.api.shared import ReadersView
from symptoms.exchange.fhir.bundle import MEDIA_TYPE, search_bundle
from symptoms.exchange.fhir.elements import Json
from symptoms.exchange.fhir.pages import PAGE_SIZE, Position, page_of
from symptoms.viewing import Journal

CURSOR_SALT = "fhir"
ISSUE_TYPES = {400: "invalid", 401: "login", 403: "forbidden", 404: "not-found", 429: "throttled", 503: "transient"}


class FhirRenderer(JSONRenderer):
    media_type = MEDIA_TYPE


class PageLimit(RateLimit):
    scope, rate = "fhir-page", "300/min"


class FhirQuerySerializer(EntryQuerySerializer):
    kind = name = present = source = None  # type: ignore[assignment]
    limit = serializers.IntegerField(default=PAGE_SIZE, min_value=1, max_value=PAGE_SIZE)

    def validate_cursor(self, cursor: str) -> Position:
        try:
            return Position(*signing.loads(cursor, salt=CURSOR_SALT))
        except signing.BadSignature:
            raise serializers.ValidationError(_("This is not a cursor from `next`.")) from None


class FhirView(APIView):
    renderer_classes = [FhirRenderer, JSONRenderer]
    throttle_classes = [PageLimit]

    def handle_exception(self, exc: Exception) -> Response:
        """FHIR clients expect an error as an OperationOutcome."""
        response = super().handle_exception(exc)
        code = ISSUE_TYPES.get(response.status_code, "not-supported")
        causes = [
            str(said) if name == "detail" else f"{name}: {' '.join(said)}" for name, said in response.data.items()
        ]
        issues = [{"severity": "error", "code": code, "diagnostics": cause} for cause in causes]
        response.data = {"resourceType": "OperationOutcome", "issue": issues}
        return response


class OwnBundleView(FhirView):
    @extend_schema(parameters=[FhirQuerySerializer], responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """Your journal as a FHIR R4 Bundle. Follow its `next` link for the rest."""
        return Response(_page(request, Journal(cast(User, request.user))))


class SharedBundleView(FhirView, ReadersView):
    @extend_schema(parameters=[FhirQuerySerializer], responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, share_id: UUID) -> Response:
        """What is shared, as a FHIR R4 Bundle. Follow its `next` link for the rest."""
        return Response(_page(request, self.journal(share_id, "api_fhir")))


def _page(request: Request, journal: Journal) -> Json:
    if repeated := [name for name, values in request.query_params.lists() if len(values) > 1]:
        raise serializers.ValidationError({name: [_("Give this only once.")] for name in repeated})
    query: dict[str, Any] = valid(FhirQuerySerializer(data=request.query_params.dict()))
    since, until = query.get("since", date.min), query.get("until", date.max)
    page = page_of(journal, since=since, until=until, after=query.get("cursor"), size=query["limit"])
    url = request.build_absolute_uri()
    following = replace_query_param(url, "cursor", signing.dumps(page.next, salt=CURSOR_SALT)) if page.next else None
    return search_bundle(journal, page, url=url, next_url=following)
