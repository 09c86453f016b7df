"""Makes an archive's rows the patient's own. Every id is new, so the account that they came from can stay."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _

from accounts.holdings import mentions
from accounts.models import User
from symptoms.exchange.archive import layout
from symptoms.exchange.archive.layout import Row, Table
from symptoms.exchange.archive.opening import Archive, damaged
from symptoms.exchange.archive.values import Decoder, refusal

AN_ID = re.compile(r"\b(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{32})\b", re.IGNORECASE)


def profile_in(archive: Archive, patient: User) -> User:
    """An unsaved copy of the patient, as they will be."""
    table = next(table for table in layout.tables() if table.model is User)
    if archive.count(table.name) != 1:
        raise damaged(layout.member_of(table.name), _("An archive must be about exactly one person."))
    [(_number, values)] = Decoder(table, only=layout.PROFILE).rows(archive)
    return User(pk=patient.pk, **values)


class Rebuilder:
    """Go through all the tables with `check`, then through them again with `rebuild`, in the layout's order."""

    def __init__(self, archive: Archive, person: User) -> None:
        self._archive, self._person, self._salt = archive, person, uuid4()
        self._ids: dict[type[models.Model], set[Any]] = defaultdict(set)  # as in the archive
        self._numbered: dict[type[models.Model], dict[int, int]] = defaultdict(dict)  # the database's, by those
        self._files: set[str] = set()
        self._naming_others: set[tuple[str, str, Any]] = set()  # table, link and id

    def check(self, table: Table) -> Iterator[int]:
        """Writes nothing. Yields each row's number."""
        ids, most = self._ids[table.model], table.holding.most_restored
        if most and self._archive.count(table.name) > most:
            raise damaged(layout.member_of(table.name), _("It has more than %d rows.") % most)
        for number, row in Decoder(table).rows(self._archive):
            try:
                if (pk := row[table.model._meta.pk.name]) in ids or (ids and table.is_preferences):
                    raise ValidationError(_("This row is there twice."))
                self._check_references(table, row)
                self._instance(table, row).clean()
            except ValidationError as error:
                raise refusal(table, number, error) from None
            ids.add(pk)
            self._naming_others.update((table.name, name, pk) for name in row if row[name] == layout.SOMEONE_ELSE)
            yield number

    def rebuild(self, table: Table) -> Iterator[tuple[Any, models.Model]]:
        """Yields each row's id in the archive, and the row to save."""
        for number, row in Decoder(table).rows(self._archive):
            values = {name: self._renewed(table, table.fields[name], value) for name, value in row.items()}
            instance = self._instance(table, values)
            if table.holding.before_restoring:
                try:
                    table.holding.before_restoring(instance)
                except ValidationError as error:
                    raise refusal(table, number, error) from None
            yield row[table.model._meta.pk.name], instance

    def saved(self, table: Table, batch: list[tuple[Any, models.Model]]) -> None:
        """Call it in the batch's transaction. Someone else, such as a carer, is treated as if they had left Juno."""
        self._numbered[table.model].update((old, row.pk) for old, row in batch if isinstance(old, int))
        for mention in mentions():
            if ids := [row.pk for old, row in batch if (table.name, mention.link, old) in self._naming_others]:
                mention.unlink(table.model._base_manager.filter(pk__in=ids))

    def _check_references(self, table: Table, row: Row) -> None:
        if row.get(table.holding.owner, layout.SELF) != layout.SELF:
            raise ValidationError(_("This row is someone else’s."))
        for name, link in table.links.items():
            if row.get(name) is not None and row[name] not in self._ids[link.related_model]:
                raise ValidationError(_("“%s” points to something that isn’t in the archive.") % name)
        for file in filter(None, map(row.get, table.files)):
            # Each only once, or one file could be made to fill the disk.
            if file in self._files or not file.startswith("files/"):
                raise ValidationError(_("This row has no file of its own."))
            self._archive.file(file)
            self._files.add(file)

    def _instance(self, table: Table, row: Row) -> models.Model:
        values = {}
        for name, value in row.items():
            if table.fields[name].related_model is User:
                values[name] = self._person if value == layout.SELF else None
            else:
                values[table.fields[name].attname] = value
        return table.model(**values)

    def _renewed(self, table: Table, field: Any, value: Any) -> Any:
        if field.name in table.files:
            return self._archive.file(value) if value else b""
        if value is None or field.related_model is User:
            return value
        if field.name in table.links:
            return self._new_id(value) if isinstance(value, UUID) else self._numbered[field.related_model][value]
        if field.is_relation:
            allowed = table.holding.shared.get(field.name)
            return value if allowed and field.related_model._base_manager.filter(allowed, pk=value).exists() else None
        if field is table.model._meta.auto_field:
            return None
        if isinstance(field, models.UUIDField):
            return self._new_id(value)
        # Even an id that leads nowhere here could lead to another's row.
        if isinstance(field, models.JSONField) or field.name in table.holding.named_in_json:
            return self._with_new_ids(value)
        if isinstance(field, models.CharField):  # a key may also hold a digest, which must stay as it is
            return AN_ID.sub(lambda found: self._respelt(found) if self._is_known(found[0]) else found[0], value)
        return value

    def _with_new_ids(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._with_new_ids(key): self._with_new_ids(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self._with_new_ids(each) for each in value]
        return AN_ID.sub(self._respelt, value) if isinstance(value, str) else value

    def _new_id(self, old: UUID) -> UUID:
        return uuid5(self._salt, old.hex)

    def _respelt(self, found: re.Match[str]) -> str:
        new = self._new_id(UUID(found[0]))
        return str(new) if "-" in found[0] else new.hex

    def _is_known(self, text: str) -> bool:
        old = UUID(text)
        return any(old in ids for ids in self._ids.values())
