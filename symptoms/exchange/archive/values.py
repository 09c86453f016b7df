"""Turns a row's JSON into values that its table can hold, or says which field is wrong."""

import json
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time
from typing import Any
from uuid import UUID

import pydantic
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.exchange.archive import layout
from symptoms.exchange.archive.layout import Row, Table
from symptoms.exchange.archive.opening import Archive, damaged, from_a_newer_juno
from symptoms.exchange.findings import Unreadable
from symptoms.validators import validate_finite, validate_text

YEARS = range(1899, 2201)  # with a year's margin for time zones
LARGEST_COUNT = 2**30  # leaves room to count on, in any database


class Decoder:
    def __init__(self, table: Table, only: Iterable[str] | None = None) -> None:
        self._table, self._whole = table, only is None
        self._fields = {name: table.fields[name] for name in only or table.fields}
        self._shapes = {name: pydantic.TypeAdapter(shape) for name, shape in table.holding.shapes.items()}
        self._choices = {name: {value for value, _label in each.flatchoices} for name, each in self._fields.items()}

    def rows(self, archive: Archive) -> Iterator[tuple[int, Row]]:
        """Links keep the archive's ids, and files their names. A field that is newer than the archive is left out."""
        for number, row in archive.rows(self._table.name):
            if self._whole and not row.keys() <= self._fields.keys():
                raise from_a_newer_juno()
            values = {}
            for name, field in self._fields.items():
                try:
                    if name in row:
                        values[name] = self._checked(field, row[name])
                    elif field.primary_key or not (field.has_default() or field.null or field.blank):
                        raise ValidationError(_("It is missing."))
                except ValidationError as error:
                    raise refusal(self._table, number, error, name) from None
            yield number, values

    def _checked(self, field: Any, raw: object) -> Any:
        if raw is None:
            if field.null or field.name in self._table.files:
                return None
            raise ValidationError(_("It can’t be empty."))
        try:
            value = _typed(field, raw)
            if field.name in self._shapes:
                self._shapes[field.name].validate_python(value)
        except (ValueError, OverflowError):  # their messages can quote the value
            raise ValidationError(_("It isn’t the right kind of value.")) from None
        if field.is_relation or field.name in self._table.files or (value == "" and field.blank):
            return value
        if self._choices[field.name] and value not in self._choices[field.name]:
            raise ValidationError(_("It isn’t one of the choices."))
        for validator in field.validators:
            validator(value)
        return value


def refusal(table: Table, number: int, error: ValidationError, field: str = "") -> Unreadable:
    why = " ".join(error.messages)
    return damaged(layout.member_of(table.name), f"“{field}”: {why}" if field else why, number)


def _typed(field: Any, raw: object) -> Any:
    match field, raw:
        case models.ForeignKey(), layout.SELF | layout.SOMEONE_ELSE if field.related_model is User:
            return raw
        case models.ForeignKey(), _ if field.related_model is not User:
            return _typed(field.target_field, raw)
        case models.JSONField(), _:
            text = json.dumps(raw, ensure_ascii=False, allow_nan=False)
            validate_text(text.replace("\\\\", "").replace("\\u0000", "\0"))
            return raw
        case models.BooleanField(), bool():
            return raw
        case _, bool():
            pass
        case models.IntegerField(), int(number) if field.primary_key or abs(number) <= LARGEST_COUNT:
            return number
        case models.FloatField(), int(amount) | float(amount):
            validate_finite(amount)
            return float(amount)
        case _, str(text):
            return _from_text(field, text)
    raise ValueError


def _from_text(field: Any, text: str) -> Any:
    match field:
        case models.CharField() | models.TextField() | models.BinaryField():
            validate_text(text)
            return text
        case models.UUIDField():
            return UUID(text)
        case models.DateTimeField():
            if (moment := datetime.fromisoformat(text)).tzinfo and moment.year in YEARS:
                return moment.astimezone(UTC)
        case models.DateField():
            if (day := date.fromisoformat(text)).year in YEARS:
                return day
        case models.TimeField():
            if not (clock := time.fromisoformat(text)).tzinfo:
                return clock
    raise ValueError
