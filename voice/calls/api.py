from datetime import timedelta
from typing import Any, cast
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, status
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.models import User
from symptoms.api.serializers import KnownFieldsOnly, valid
from symptoms.appointments.models import Appointment
from voice.calls.manner.casting import warm_up
from voice.calls.rehearsal.scene import Manner
from voice.calls.rehearsal.services import start_rehearsal
from voice.thread import services
from voice.thread.models import Call, Mode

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
            "mode",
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
    mode = serializers.ChoiceField(Mode.values, default=Mode.JOURNAL.value)
    appointment = serializers.UUIDField(required=False, allow_null=True, help_text="The one to rehearse.")
    manner = serializers.ChoiceField(
        [manner.value for manner in Manner], required=False, help_text="The practice doctor's. Kind, if left out."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["mode"] != Mode.REHEARSAL and (extra := sorted(attrs.keys() - {"mode"})):
            raise serializers.ValidationError(dict.fromkeys(extra, _("Only a rehearsal takes this field.")))
        return attrs

    def validate_appointment(self, pk: UUID | None) -> Appointment | None:
        appointment = self.context["patient"].appointments.filter(pk=pk).first()
        if pk and not appointment:
            raise serializers.ValidationError(_("You have no appointment with this id."))
        return cast(Appointment | None, appointment)


class CallQuerySerializer(KnownFieldsOnly):
    open = serializers.BooleanField(required=False, help_text="Not ended, and active in the last 30 minutes.")
    mode = serializers.ChoiceField(Mode.values, required=False, help_text="With `open=true`, the default is journal.")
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
        """Start a call or a rehearsal. Connect to its `websocket_path` to hold it."""
        asked = valid(NewCallSerializer(data=request.data, context={"patient": self.patient}))
        warm_up(self.patient)
        if asked["mode"] == Mode.REHEARSAL:
            manner = Manner(asked.get("manner", Manner.KIND))
            call = start_rehearsal(owner=self.patient, appointment=asked.get("appointment"), manner=manner).call
        else:
            call = services.start_call(owner=self.patient)
        return Response(CallSerializer(call).data, status.HTTP_201_CREATED)


def _matching(calls: QuerySet[Call], query: dict[str, Any]) -> QuerySet[Call]:
    # A client that looks for a call to resume must not walk into role play.
    if mode := query.get("mode", Mode.JOURNAL if query.get("open") else None):
        calls = calls.filter(mode=mode)
    if "open" in query:
        is_open = {"ended_at": None, "active_at__gte": timezone.now() - OPEN_FOR}
        calls = calls.filter(**is_open) if query["open"] else calls.exclude(**is_open)
    if "since" in query:
        calls = calls.filter(started_at__date__gte=query["since"])
    if "until" in query:
        calls = calls.filter(started_at__date__lte=query["until"])
    return calls
