from dataclasses import asdict
from typing import Any, cast
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.models import User
from symptoms.api.parsers import BoundedJSONParser
from symptoms.api.serializers import DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, KnownFieldsOnly, valid
from voice.assistant.chat import selectors
from voice.assistant.chat.replies import MESSAGE
from voice.assistant.chat.services import Refused, send_message
from voice.thread.attachments.models import Attachment
from voice.thread.attachments.services import delete_attachment
from voice.thread.attachments.views import download
from voice.thread.models import Speaker, Turn

LAST_SEQUENCE = 2**31 - 1


class Words(serializers.CharField):
    """The service judges them, so that even words that it refuses are checked for an emergency."""

    def run_validation(self, data: Any = serializers.empty) -> str:
        if data is serializers.empty:
            return ""
        if not isinstance(data, str):
            self.fail("invalid")
        return data


class NewMessageSerializer(KnownFieldsOnly):
    text = Words(required=False, help_text="Up to 5,000 characters. With a file, its caption.")
    id = serializers.RegexField(r"\A[\w.:-]{1,64}\Z", required=False, help_text="Sending it again is harmless.")
    file = serializers.FileField(required=False, allow_empty_file=True, help_text="A photo or PDF, up to 15 MB.")


class MessageQuerySerializer(KnownFieldsOnly):
    limit = serializers.IntegerField(default=DEFAULT_PAGE_SIZE, min_value=1, max_value=MAX_PAGE_SIZE)
    before = serializers.IntegerField(default=LAST_SEQUENCE, min_value=1, max_value=LAST_SEQUENCE)
    after = serializers.IntegerField(default=0, min_value=0, max_value=LAST_SEQUENCE)


class AttachmentSerializer(serializers.ModelSerializer[Attachment]):
    path = serializers.SerializerMethodField()

    class Meta:
        model = Attachment
        fields = read_only_fields = ("id", "media_type", "size", "entry", "path")

    def get_path(self, attachment: Attachment) -> str:
        return reverse("api-attachment", args=[attachment.pk])


class MessageSerializer(serializers.ModelSerializer[Turn]):
    id = serializers.SerializerMethodField()
    at = serializers.DateTimeField(source="spoken_at")
    safety = serializers.CharField(source="safety_level")
    decided = serializers.SerializerMethodField()
    entries = serializers.SerializerMethodField()
    links = serializers.SerializerMethodField()
    attachment = AttachmentSerializer(allow_null=True)

    class Meta:
        model = Turn
        fields = (
            *("id", "sequence", "speaker", "text", "at", "call", "typed", "pressed"),
            *("safety", "decided", "entries", "links", "attachment"),
        )

    def get_id(self, turn: Turn) -> str:
        return turn.key.removeprefix(MESSAGE) if turn.key.startswith(MESSAGE) and not turn.call_id else str(turn.pk)

    def get_decided(self, turn: Turn) -> bool:
        return turn.speaker != Speaker.PATIENT or turn.decided_revision >= turn.revision

    def get_entries(self, turn: Turn) -> list[str]:
        announcement = selectors.announcement_of(turn)
        return announcement.entry_ids if announcement else [change.entry_id for change in turn.outcome.changes]

    def get_links(self, turn: Turn) -> list[dict[str, str]]:
        announcement = selectors.announcement_of(turn)
        return announcement.links if announcement else []


class MessagePageSerializer(serializers.Serializer):
    results = MessageSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class MessagesView(APIView):
    parser_classes = [BoundedJSONParser, MultiPartParser]

    @extend_schema(operation_id="messages_list", parameters=[MessageQuerySerializer], responses=MessagePageSerializer)
    def get(self, request: Request) -> Response:
        """Read the thread, spoken and typed, newest first."""
        query = valid(MessageQuerySerializer(data=request.query_params.dict()))
        turns = selectors.thread(_patient(request)).filter(sequence__lt=query["before"], sequence__gt=query["after"])
        found = list(turns[: query["limit"] + 1])
        page, following = found[: query["limit"]], None
        if len(found) > len(page):
            following = replace_query_param(request.build_absolute_uri(), "before", page[-1].sequence)
        return Response({"results": MessageSerializer(page, many=True).data, "next": following})

    @extend_schema(request=NewMessageSerializer, responses={201: MessageSerializer})
    def post(self, request: Request) -> Response:
        """Send a message. A safety question or guidance is in the thread on return; any other reply follows."""
        sent, owner = valid(NewMessageSerializer(data=request.data)), _patient(request)
        try:
            turn = send_message(owner=owner, text=sent["text"], file=sent.get("file"), message_id=sent.get("id", ""))
        except Refused as refusal:
            return _refused(refusal)
        return Response(MessageSerializer(owner.turns.get(pk=turn.pk)).data, status.HTTP_201_CREATED)


class AttachmentView(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)  # `Accept: image/*` is fair here

    @extend_schema(responses={(200, "*/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Download a photo or PDF."""
        return download(get_object_or_404(_patient(request).attachments, pk=id))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Delete it for good. Its caption and its entry stay."""
        owner = _patient(request)
        delete_attachment(owner=owner, attachment=get_object_or_404(owner.attachments, pk=id))
        return Response(status=status.HTTP_204_NO_CONTENT)


def _patient(request: Request) -> User:
    return cast(User, request.user)


def _refused(refusal: Refused) -> Response:
    body: dict[str, Any] = {refusal.field: refusal.message if refusal.field == "detail" else [refusal.message]}
    if guidance := refusal.guidance:
        body["safety"] = {"level": "emergency", "text": guidance.text, "lines": list(map(asdict, guidance.lines))}
    wait = {"Retry-After": "60"} if refusal.status == status.HTTP_429_TOO_MANY_REQUESTS else None
    return Response(body, refusal.status, headers=wait)
