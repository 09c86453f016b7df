from datetime import timedelta
from typing import Any, cast

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, status
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.models import User
from symptoms.api.serializers import KnownFieldsOnly
from voice.calls.manner.casting import warm_up
from voice.thread import services
from voice.thread.models import Call

# A page offers to resume a call for this long after its last turn. The socket itself sets no such limit.
OPEN_FOR = timedelta(minutes=30)


class CallSerializer(serializers.ModelSerializer[Call]):
    websocket_path = serializers.SerializerMethodField()
    voice = serializers.DictField(source="voice_json", read_only=True)
    adaptation = serializers.DictField(source="adaptation_json", read_only=True)

    class Meta:
        model = Call
        fields = read_only_fields = (
            "id",
            "websocket_path",
            "started_at",
            "ended_at",
            "voice_profile",
            "voice",
            "adaptation",
        )

    def get_websocket_path(self, call: Call) -> str:
        return f"/ws/calls/{call.pk}/"

    def to_representation(self, call: Call) -> dict[str, Any]:
        with timezone.override(call.owner.zone):
            return super().to_representation(call)


class NewCallSerializer(KnownFieldsOnly):
    mode = serializers.ChoiceField(["journal"], default="journal")


class CallQuerySerializer(KnownFieldsOnly):
    open = serializers.BooleanField(required=False, help_text="Not ended, and active in the last 30 minutes.")
    since = serializers.DateField(required=False, help_text="Started on or after this day, in the patient's zone.")
    until = serializers.DateField(required=False, help_text="Started on or before this day.")
    limit = serializers.IntegerField(required=False, min_value=1, max_value=500)
    cursor = serializers.CharField(required=False, max_length=200)


class NewestFirst(CursorPagination):
    ordering = "-started_at"
    page_size = 100
    page_size_query_param = "limit"


class CallViewSet(mixins.RetrieveModelMixin, GenericViewSet[Call]):
    serializer_class = CallSerializer
    pagination_class = NewestFirst
    queryset = Call.objects.none()  # tells the schema the type of an id
    lookup_url_kwarg = "id"

    @property
    def patient(self) -> User:
        return cast(User, self.request.user)

    def get_queryset(self) -> QuerySet[Call]:
        return self.patient.calls.all()

    @extend_schema(parameters=[CallQuerySerializer])
    def list(self, request: Request) -> Response:
        """List calls, newest first."""
        query = CallQuerySerializer(data=request.query_params.dict())
        query.is_valid(raise_exception=True)
        with timezone.override(self.patient.zone):
            page = self.paginate_queryset(_matching(self.get_queryset(), query.validated_data))
        return self.get_paginated_response(CallSerializer(page, many=True).data)

    @extend_schema(request=NewCallSerializer, responses={201: CallSerializer})
    def create(self, request: Request) -> Response:
        """Start a call. Connect to its `websocket_path` to hold it."""
        NewCallSerializer(data=request.data).is_valid(raise_exception=True)
        warm_up(self.patient)
        return Response(CallSerializer(services.start_call(owner=self.patient)).data, status.HTTP_201_CREATED)


def _matching(calls: QuerySet[Call], query: dict[str, Any]) -> QuerySet[Call]:
    if "open" in query:
        is_open = {"ended_at": None, "active_at__gte": timezone.now() - OPEN_FOR}
        calls = calls.filter(**is_open) if query["open"] else calls.exclude(**is_open)
    if "since" in query:
        calls = calls.filter(started_at__date__gte=query["since"])
    if "until" in query:
        calls = calls.filter(started_at__date__lte=query["until"])
    return calls
