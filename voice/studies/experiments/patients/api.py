from typing import cast
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from symptoms.api.serializers import KnownFieldsOnly
from voice.studies.experiments.patients.selectors import may_ask_for_rating, rating_of
from voice.studies.scoring.models import Rating
from voice.studies.scoring.services import rate_call
from voice.thread.models import Call, Mode


class RatingSerializer(KnownFieldsOnly):
    value = serializers.IntegerField(
        min_value=min(Rating.Value.values),
        max_value=max(Rating.Value.values),
        help_text="-1 for hard work, 0 for fine, 1 for easy.",
    )


class RatingStateSerializer(serializers.Serializer):
    value = serializers.IntegerField(allow_null=True)
    may_ask = serializers.BooleanField(help_text="Whether to offer a rating. Never after an emergency.")


class CallRating(APIView):
    @extend_schema(responses=RatingStateSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Read a call's rating, and whether to ask for one."""
        return _state_of(self._call(id))

    @extend_schema(request=RatingSerializer, responses=RatingStateSerializer)
    def put(self, request: Request, id: UUID) -> Response:
        """Rate a call, or change its rating."""
        call, rating = self._call(id), RatingSerializer(data=request.data)
        rating.is_valid(raise_exception=True)
        rate_call(owner=call.owner, call_id=call.pk, value=rating.validated_data["value"])
        return _state_of(call)

    def _call(self, id: UUID) -> Call:
        return get_object_or_404(cast(User, self.request.user).calls, pk=id, mode=Mode.JOURNAL)


def _state_of(call: Call) -> Response:
    return Response(RatingStateSerializer({"value": rating_of(call), "may_ask": may_ask_for_rating(call)}).data)
