from typing import Any, cast

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.models import User
from symptoms import services
from symptoms.api.listing import entry_page
from symptoms.api.schema import ONE_OR_MANY, ONE_OR_PAGE, EntryPageSerializer
from symptoms.api.serializers import EntryQuerySerializer, EntrySerializer, journal_entry_json, valid
from symptoms.language.reports import OwnTerm, Report
from symptoms.models import Entry, Source
from symptoms.terms import journal_name, own_terms
from symptoms.viewing import Journal

MAX_BATCH = 500


class EntryViewSet(GenericViewSet):
    serializer_class = EntrySerializer
    queryset = Entry.kept.none()  # tells the schema the type of an id
    lookup_url_kwarg = "id"

    @property
    def patient(self) -> User:
        return cast(User, self.request.user)

    def get_queryset(self) -> QuerySet[Entry]:
        return self.patient.entries.all()

    @extend_schema(parameters=[EntryQuerySerializer], responses=EntryPageSerializer)
    def list(self, request: Request) -> Response:
        """List entries, newest first."""
        return Response(entry_page(request, Journal(self.patient)))

    @extend_schema(request=ONE_OR_MANY, responses={201: ONE_OR_PAGE})
    def create(self, request: Request) -> Response:
        """Add one entry, or a list of up to 500. A list is saved whole or not at all."""
        terms = own_terms(self.patient)
        if isinstance(request.data, list):
            batch = valid(self.get_serializer(data=request.data, many=True, max_length=MAX_BATCH))
            reports = [report_from(values, terms) for values in batch]
            entries = services.log_entries(owner=self.patient, reports=reports, source=Source.API)
            return Response({"results": [_json(entry) for entry in entries], "next": None}, status.HTTP_201_CREATED)
        report = report_from(valid(EntrySerializer(data=request.data)), terms)
        entry = services.log_entry(owner=self.patient, report=report, source=Source.API)
        return Response(_json(entry), status.HTTP_201_CREATED)

    def retrieve(self, request: Request, id: str) -> Response:
        """Read an entry."""
        return Response(_json(self.get_object()))

    def update(self, request: Request, id: str) -> Response:
        """Replace an entry. Fields that are left out return to their defaults, except `at`."""
        entry = self.get_object()
        values = {"at": entry.at} | valid(EntrySerializer(data=request.data))
        return self._change(entry, services.report_values(Report(**values)))

    def partial_update(self, request: Request, id: str) -> Response:
        """Change some of an entry's fields."""
        return self._change(self.get_object(), valid(EntrySerializer(data=request.data, partial=True)))

    def destroy(self, request: Request, id: str) -> Response:
        """Delete an entry. It can be restored for a day."""
        services.delete_entry(entry=self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def restore(self, request: Request, id: str) -> Response:
        """Undo a deletion."""
        entry = get_object_or_404(Entry.with_deleted.filter(owner=self.patient), pk=id)
        services.restore_entry(entry=entry)
        return Response(_json(entry))

    def _change(self, entry: Entry, changes: dict[str, Any]) -> Response:
        if changes.get("name", entry.name) != entry.name:
            kind = changes.get("kind", entry.kind)
            changes["name"] = journal_name(kind=kind, words=changes["name"], terms=own_terms(self.patient))
        return Response(_json(services.change_entry(entry=entry, changes=changes)))


def _json(entry: Entry) -> dict[str, Any]:
    return journal_entry_json(Journal(entry.owner), entry)


def report_from(values: dict[str, Any], terms: tuple[OwnTerm, ...]) -> Report:
    name = journal_name(kind=values["kind"], words=values["name"], terms=terms)
    if name.lower().split() != values["name"].lower().split() and not values.get("quote"):
        values = values | {"quote": values["name"]}  # "propranolol ER" says more than its usual name
    values = {"at": timezone.now(), **values, "name": name}
    return Report(**values)
