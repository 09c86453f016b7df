"""The JSON that the API accepts. The rules about its values are the model's."""

from datetime import date, datetime
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from symptoms.clinic.carers import is_a_carers
from symptoms.models import KIND_LABELS, MAX_NAME_LENGTH, REPORT_FIELDS, Entry, Source
from symptoms.validators import EARLIEST
from symptoms.viewing import Journal
from symptoms.wire import entry_json

OPTIONAL_TEXT = ("original_value", "scale", "unit", "site", "side", "quote")
DEFAULT_PAGE_SIZE = 100
MAX_PAGE_SIZE = 500


def valid(serializer: Any) -> Any:
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data


def journal_entry_json(journal: Journal, entry: Entry) -> dict[str, Any]:
    values = entry_json(journal.shown(entry)) | {"entered_by": "carer" if is_a_carers(entry) else "patient"}
    # When an entry was written or changed can lie outside the shared days.
    return values | {"created_at": None, "updated_at": None} if journal.share else values


class KnownFieldsOnly(serializers.Serializer):
    """A misspelt field would otherwise be dropped without a word."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict) and (unknown := data.keys() - self.fields.keys()):
            raise serializers.ValidationError({name: [_("There is no such field.")] for name in sorted(unknown)})
        return super().to_internal_value(data)


class Number(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if type(data) not in (int, float):
            self.fail("invalid")
        return super().to_internal_value(data)


class Boolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class Moment(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        # A bare date would be read as midnight, which nobody said.
        if not isinstance(value, str) or ":" not in value:
            self.fail("invalid", format="YYYY-MM-DDThh:mm[:ss][+HH:MM|Z]")
        try:
            return super().to_internal_value(value)
        except OverflowError:
            self.fail("overflow")


class EntrySerializer(KnownFieldsOnly, serializers.ModelSerializer):
    """One thing in the journal. Read-only fields are accepted and ignored, so what is read can be sent back."""

    serializer_field_mapping = serializers.ModelSerializer.serializer_field_mapping | {
        models.BooleanField: Boolean,
        models.DateTimeField: Moment,
        models.FloatField: Number,
    }

    entered_by = serializers.ChoiceField(["patient", "carer"], read_only=True)
    created_at = Moment(read_only=True, allow_null=True, help_text="Null in a shared journal.")
    updated_at = Moment(read_only=True, allow_null=True, help_text="Null in a shared journal.")

    class Meta:
        model = Entry
        fields = ["id", *REPORT_FIELDS, "source", "entered_by", "created_at", "updated_at"]
        read_only_fields = ["source"]
        extra_kwargs = {name: {"allow_null": True} for name in OPTIONAL_TEXT} | {"at": {"required": False}}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return attrs | {name: attrs[name] or "" for name in attrs.keys() & OPTIONAL_TEXT}

    def to_representation(self, instance: Entry) -> dict[str, Any]:
        return journal_entry_json(Journal(instance.owner), instance)


def _day(help_text: str) -> serializers.DateField:
    within = [MinValueValidator(EARLIEST.date()), MaxValueValidator(date(9998, 12, 31))]
    return serializers.DateField(required=False, validators=within, help_text=help_text)


class EntryQuerySerializer(KnownFieldsOnly):
    kind = serializers.ChoiceField(list(KIND_LABELS), required=False)
    name = serializers.CharField(required=False, max_length=MAX_NAME_LENGTH, help_text="The whole name.")
    since = _day("The first day, in the patient's time zone.")
    until = _day("The last day, in the patient's time zone.")
    present = serializers.BooleanField(required=False)
    source = serializers.ChoiceField(Source.values, required=False)  # type: ignore[assignment]
    limit = serializers.IntegerField(default=DEFAULT_PAGE_SIZE, min_value=1, max_value=MAX_PAGE_SIZE)
    cursor = serializers.CharField(required=False, help_text="Set by following `next`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("since", date.min) > attrs.get("until", date.max):
            raise serializers.ValidationError({"until": _("This day is before `since`.")})
        return attrs
