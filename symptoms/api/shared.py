"""Other people's journals, for whoever holds a share."""

from typing import Any, cast
from uuid import UUID

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers, status
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from accounts.sharing.models import Share
from accounts.sharing.selectors import held_by
from symptoms.api.listing import entry_page
from symptoms.api.schema import EntryPageSerializer
from symptoms.api.serializers import EntryQuerySerializer, EntrySerializer, journal_entry_json, valid
from symptoms.api.views import report_from
from symptoms.clinic import carers
from symptoms.models import Source
from symptoms.patterns.api import InsightsSerializer, insights_json
from symptoms.viewing import Journal, open_shared


class ShareSerializer(serializers.ModelSerializer):
    kinds = serializers.ListField(child=serializers.CharField())
    timezone = serializers.CharField(source="patient.timezone")

    class Meta:
        model = Share
        fields = ["id", "patient_name", "relation", "kinds", "since", "until", "words", "expires_at", "timezone"]


@extend_schema_serializer(many=False)
class SharePageSerializer(serializers.Serializer):
    results = ShareSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class ReadersView(APIView):
    permission_classes: Any = [IsAuthenticated]

    @property
    def reader(self) -> User:
        return cast(User, self.request.user)

    def journal(self, share_id: UUID, what: str) -> Journal:
        return open_shared(reader=self.reader, share_id=share_id, what=what)


class SharesView(ReadersView):
    @extend_schema(responses=SharePageSerializer)
    def get(self, request: Request) -> Response:
        """List the shares that you hold."""
        return Response(SharePageSerializer({"results": held_by(self.reader), "next": None}).data)


class EntriesView(ReadersView):
    @extend_schema(parameters=[EntryQuerySerializer], responses=EntryPageSerializer)
    def get(self, request: Request, share_id: UUID) -> Response:
        """List the shared entries, newest first."""
        return Response(entry_page(request, self.journal(share_id, "api_entries")))

    @extend_schema(request=EntrySerializer, responses={201: EntrySerializer})
    def post(self, request: Request, share_id: UUID) -> Response:
        """As a carer, add one entry of a shared kind, on a shared day."""
        journal = self.journal(share_id, "api_add")
        report = report_from(valid(EntrySerializer(data=request.data)), carers.usable_terms(journal))
        entry = carers.add_entry(journal=journal, report=report, source=Source.API)
        return Response(journal_entry_json(journal, entry), status.HTTP_201_CREATED)


class UndoView(ReadersView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, share_id: UUID, id: UUID) -> Response:
        """As a carer, take back an entry that you added in the last day."""
        carers.undo_entry(journal=self.journal(share_id, "api_undo"), entry_id=id)
        return Response(status=status.HTTP_204_NO_CONTENT)


class InsightsView(ReadersView):
    @extend_schema(responses=InsightsSerializer)
    def get(self, request: Request, share_id: UUID) -> Response:
        """The patterns in what is shared."""
        return Response(insights_json(self.journal(share_id, "api_insights")))
