"""`GET insights/`: what the Patterns page says, as JSON."""

from typing import Any, cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from symptoms.insights.search import Finding, Lack, Shortfall
from symptoms.insights.series import Measure
from symptoms.patterns import wording
from symptoms.patterns.selectors import patterns_in
from symptoms.viewing import Journal

MEASURES = [measure.value for measure in Measure]


class FindingSerializer(serializers.Serializer):
    factor = serializers.CharField(source="factor.name")
    factor_kind = serializers.CharField(source="factor.kind")
    factor_measure = serializers.CharField(source="factor.measure", help_text="logged, amount or missed.")
    threshold = serializers.FloatField(source="factor.threshold", allow_null=True, help_text="The amount exceeded.")
    unit = serializers.CharField(source="factor.unit", allow_blank=True, help_text="The threshold's.")
    symptom = serializers.CharField(source="symptom.name")
    symptom_measure = serializers.CharField(source="symptom.measure", help_text="rating or logged.")
    factor_scale = serializers.CharField(source="factor.scale", allow_blank=True, help_text="The threshold's, as 1-5.")
    symptom_scale = serializers.CharField(source="symptom.scale", allow_blank=True, help_text="Blank for 0 to 10.")
    lag_days = serializers.IntegerField(source="lag")
    effect = serializers.FloatField(help_text="Adjusted. In points for a rating, and otherwise a share of days.")
    interval = serializers.ListField(child=serializers.FloatField(), help_text="The effect's 95% interval.")
    p_value = serializers.FloatField(help_text="Corrected for the number of comparisons.")
    days_with = serializers.IntegerField(source="with_factor.size")
    days_without = serializers.IntegerField(source="without_factor.size")
    mean_with = serializers.FloatField(help_text="Not adjusted.")
    mean_without = serializers.FloatField(help_text="Not adjusted.")
    sentence = serializers.SerializerMethodField()

    def get_sentence(self, finding: Finding) -> str:
        return wording.sentence(finding)


class ComparedSerializer(serializers.Serializer):
    name = serializers.CharField()
    kind = serializers.CharField()
    measure = serializers.ChoiceField(MEASURES)


class ComparedSymptomSerializer(ComparedSerializer):
    detectable = serializers.FloatField(help_text="An effect smaller than this is easily missed.")


class ShortfallSerializer(serializers.Serializer):
    name = serializers.CharField(source="series.name")
    kind = serializers.CharField(source="series.kind")
    lack = serializers.ChoiceField([lack.value for lack in Lack])
    have = serializers.IntegerField()
    need = serializers.IntegerField()
    reason = serializers.SerializerMethodField()

    def get_reason(self, shortfall: Shortfall) -> str:
        return wording.lack(shortfall)


class InsightsSerializer(serializers.Serializer):
    findings = FindingSerializer(many=True)
    since = serializers.DateField(allow_null=True, help_text="Null when none of the last 180 days is shared.")
    until = serializers.DateField(allow_null=True)
    days_logged = serializers.IntegerField()
    comparisons = serializers.IntegerField()
    missing = serializers.ListField(child=serializers.CharField(), help_text="Why nothing could be compared, if so.")
    symptoms = ComparedSymptomSerializer(many=True)
    factors = ComparedSerializer(many=True)
    not_compared = ShortfallSerializer(many=True)
    names_left_out = serializers.IntegerField(help_text="Those beyond the most often logged.")


def insights_json(journal: Journal) -> dict[str, Any]:
    patterns = patterns_in(journal)
    search = patterns.search
    insights = {
        "findings": search.findings,
        "since": patterns.since if patterns.days else None,
        "until": patterns.until if patterns.days else None,
        "days_logged": patterns.days_logged,
        "comparisons": search.comparisons,
        "missing": wording.missing(patterns),
        "symptoms": [vars(symptom) | {"detectable": size} for symptom, size in search.detectable.items()],
        "factors": search.factors if search.comparisons else [],
        "not_compared": search.shortfalls,
        "names_left_out": patterns.left_out,
    }
    return InsightsSerializer(insights).data


class InsightsView(APIView):
    @extend_schema(responses=InsightsSerializer)
    def get(self, request: Request) -> Response:
        """What came before better or worse days, over the last 180. These are associations, not causes."""
        return Response(insights_json(Journal(cast(User, request.user))))
