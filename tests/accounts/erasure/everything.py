"""A row in every table that holds personal data, made from the models so that a new table is never missed."""

from datetime import time
from itertools import count
from pathlib import Path
from uuid import uuid4

from django.db import connection
from django.utils import timezone

from accounts.holdings import holdings
from accounts.models import User

_numbers = count(1)


def fill_every_table(person, words):
    rows, held = {User: person}, {holding.model for holding in holdings()}

    def row_of(model):
        if model not in rows:
            fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
            links = [field for field in fields if field.related_model in held or (field.is_relation and not field.null)]
            values = {field.name: row_of(field.related_model) for field in links}
            text = words if model in held else "nobody's"
            values |= {field.name: _value(field, text) for field in fields if not field.is_relation}
            rows[model] = model._base_manager.create(**values)
        return rows[model]

    for model in held:
        row_of(model)
    return {model: row for model, row in rows.items() if model in held}


def _value(field, words):
    kind, now = field.get_internal_type(), timezone.now()
    if field.choices:
        return field.get_default() or field.flatchoices[0][0]
    if kind in ("CharField", "TextField"):
        return f"{words}{next(_numbers)}"[: field.max_length]
    if kind == "BinaryField":
        return words.encode() * 1000  # several of SQLite's pages
    if kind == "JSONField":
        return {"words": words}
    if field.has_default() or field.null:
        return field.get_default()
    by_kind = {"DateTimeField": now, "DateField": now.date(), "TimeField": time(9), "UUIDField": uuid4()}
    return by_kind.get(kind, 1)


def rows_about(person):
    return {holding.model._meta.label: list(holding.rows(person).order_by("pk").values()) for holding in holdings()}


def tables_with(words):
    def as_text(value):
        return str(bytes(value) if isinstance(value, memoryview) else value).lower()

    found = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            if any(words in as_text(value) for row in cursor.fetchall() for value in row):
                found.add(table)
    return found


def files_with(words, folder):
    """With SQLite, the database is one of them."""
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    return {path.name for path in files if words.encode() in path.read_bytes().lower()}
