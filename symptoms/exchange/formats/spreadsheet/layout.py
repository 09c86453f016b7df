"""What a row says, whether it is one entry, a day with a column for each symptom, or some of both."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from symptoms.exchange.formats.spreadsheet.columns import DETAILS, LISTS, MEASURES, Column, Role, bare_title, kind_named
from symptoms.exchange.formats.spreadsheet.headings import look_up
from symptoms.exchange.formats.spreadsheet.values import (
    AMOUNT,
    DOSE_UNITS,
    NAME_THEN_VALUE,
    NO,
    YES,
    Said,
    is_blank,
    split_list,
    unit_or_scale,
)
from symptoms.exchange.table import Row, normalise
from symptoms.exchange.table.cells import REMEMBERED
from symptoms.language.reports import Kind, OwnTerm

SYMPTOM_SCALE = "scale"


class Subject:
    """A column that names things, in its title or its cells, and the columns that say more about them."""

    def __init__(self, column: Column, terms: Sequence[OwnTerm]) -> None:
        self.column, self._terms = column, terms
        self.details: dict[Role, Column] = {}
        self._read = lru_cache(REMEMBERED)(self._read_cells)

    def said_in(self, row: Row) -> tuple[Said, ...]:
        return self._read(row.cells[self.column.index], *[row.cells[each.index] for each in self.details.values()])

    def _read_cells(self, cell: str, *cells: str) -> tuple[Said, ...]:
        details = {role: text for role, text in zip(self.details, cells, strict=True) if not is_blank(text)}
        if is_blank(cell):
            return ()
        things = self._listed(cell, details) if self.column.role in LISTS else [self._measured(cell, details)]
        if normalise(details.get(Role.PRESENT, "")) in {*NO, "0"}:  # the dose beside "missed" is only what was due
            return tuple(said._replace(text="no") for said in things)
        return tuple(things)

    def _measured(self, cell: str, details: dict[Role, str]) -> Said:
        heading, kind = self.column.heading, MEASURES.get(self.column.role, Kind.SYMPTOM)
        name = heading.known[1] if heading.known and heading.known[0] is kind else heading.name or self.column.title
        unit = heading.scale or heading.unit
        if Role.DIASTOLIC in details:
            cell = f"{cell}/{details[Role.DIASTOLIC]}"
        elif normalise(cell) in YES:
            cell, stated = self._value(kind, details)
            cell, unit = cell or heading.dose, stated or unit
        if name == "sleep" and heading.scale:
            name = "sleep quality"
        return self._said(kind, name, cell, unit_or_scale(details[Role.UNIT]) if Role.UNIT in details else unit)

    def _listed(self, cell: str, details: dict[Role, str]) -> Iterator[Said]:
        stated_kind = kind_named(details.get(Role.KIND, "")) or LISTS[self.column.role]
        if stated_kind is Kind.NOTE:
            yield self._said(Kind.NOTE, "note", cell, "")
            return
        for name in self._names(cell, rated=bool(details.keys() & {Role.RATING, Role.AMOUNT})):
            inline = ""
            if not look_up(name, self._terms) and (match := NAME_THEN_VALUE.fullmatch(name)):
                name, inline = match.groups()
            known = look_up(name, self._terms)
            kind = self._kind(stated_kind, known[0] if known else None, inline, details)
            text, unit = self._value(kind, details)
            unit = unit_or_scale(details[Role.UNIT]) if Role.UNIT in details else unit or self.column.heading.scale
            if Role.DIASTOLIC in details:
                text = f"{text}/{details[Role.DIASTOLIC]}"
            yield self._said(kind, known[1] if known and known[0] is kind else name, inline or text, unit)

    def _names(self, cell: str, *, rated: bool) -> list[str]:
        """ "Pain, neck" beside a rating is one name. "Headache, nausea" is two."""
        names = [name for name in split_list(cell) if normalise(name) not in NO]
        if rated and len(names) > 1 and not all(look_up(name, self._terms) for name in names):
            return [cell]
        return names

    def _kind(self, stated: Kind | None, known: Kind | None, inline: str, details: dict[Role, str]) -> Kind:
        if stated is Kind.SYMPTOM and known is Kind.MOOD:  # anxiety is a mood when it is spoken
            return known
        if kind := stated or known:
            return kind
        text, unit = self._value(Kind.MEDICATION, details)
        if not (inline or text or Role.RATING in self.details):  # an unrated "Event" is no evidence of a symptom
            return Kind.ACTIVITY
        amount = AMOUNT.fullmatch(normalise(inline or text))
        unit = unit_or_scale(details.get(Role.UNIT) or (amount and amount["unit"]) or unit)
        return Kind.MEDICATION if unit in DOSE_UNITS else Kind.VITAL if unit[:1].isalpha() else Kind.SYMPTOM

    def _value(self, kind: Kind, details: dict[Role, str]) -> tuple[str, str]:
        """The rating or amount beside a name, and the scale or unit in its column's title."""
        order = (Role.RATING, Role.AMOUNT) if kind in (Kind.SYMPTOM, Kind.MOOD) else (Role.AMOUNT, Role.RATING)
        for role in order:
            if role in details:
                heading = self.details[role].heading
                return details[role], heading.scale or heading.unit
        return "", ""

    def _said(self, kind: Kind, name: str, text: str, unit: str) -> Said:
        # One question covers every symptom, so that thirty columns don't ask thirty times.
        # A column of only zeros and ones may be ticks, so it has its own.
        shared = kind is Kind.SYMPTOM and not set(self.column.sample) <= {"0", "1"}
        return Said(kind, name, text, unit, SYMPTOM_SCALE if shared else f"scale:{name.casefold()}")


def find_subjects(columns: Sequence[Column], terms: Sequence[OwnTerm]) -> tuple[list[Subject], list[Column]]:
    """The subjects, and the columns that can only be kept as notes."""
    subjects = [Subject(column, terms) for column in columns if column.role in MEASURES or column.role in LISTS]
    notes = []
    for column in columns:
        if column.role in DETAILS and (host := _host(column, subjects)):
            host.details[column.role] = column
        elif column.role is Role.RATING:  # a diary of one symptom, which it has no need to name
            subjects.append(Subject(column, terms))
        elif column.role in (*DETAILS, Role.NOTES):
            notes.append(column)
    return subjects, notes


def _host(detail: Column, subjects: Sequence[Subject]) -> Subject | None:
    """The subject that a detail best fits: of equals, the nearest on its left, or else on its right."""

    def fit(subject: Subject) -> int:
        role, known = subject.column.role, subject.column.heading.known
        if detail.role is Role.DIASTOLIC:
            return 2 if known == (Kind.VITAL, "blood pressure") else int(role is Role.NAMES)
        if detail.role is Role.PRESENT and role not in LISTS:
            return int(role is Role.MEDICATION)
        if role not in LISTS:
            ticked = all(normalise(cell) in YES | NO for cell in subject.column.sample)
            return int(detail.role is Role.UNIT or (ticked and detail.role is not Role.KIND))
        of_symptoms = detail.role is Role.RATING or bare_title(detail.title) in ("present", "occurred")
        usual = Role.SYMPTOM_NAMES if of_symptoms else Role.MEDICATION_NAMES
        return 3 if role in (usual, Role.NAMES) else 2

    def rank(subject: Subject) -> tuple[int, bool, int]:
        return fit(subject), subject.column.index < detail.index, -abs(subject.column.index - detail.index)

    return max((each for each in subjects if fit(each) and detail.role not in each.details), key=rank, default=None)
