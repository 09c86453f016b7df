"""Which column is what: Juno's guess from its title and cells, unless the patient says otherwise."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Question, Upload
from symptoms.exchange.formats.people import PERSON, check_one_person
from symptoms.exchange.formats.spreadsheet.headings import BRACKETS, Heading, look_up, read_heading
from symptoms.exchange.formats.spreadsheet.values import AMOUNT, DOSE_UNITS, GRADES, NO, YES, is_blank, split_list
from symptoms.exchange.table import Table, normalise, parse_time
from symptoms.exchange.table.dates import is_date
from symptoms.language.reports import Kind

SAMPLED = 200  # different cells of each column


class Role(StrEnum):
    DATE = "date"
    TIME = "time"
    # The title is the name, and each cell says how much.
    SYMPTOM = "symptom"
    MEDICATION = "medication"
    VITAL = "vital"
    SLEEP = "sleep"
    ACTIVITY = "activity"
    FOOD = "food"
    MOOD = "mood"
    # Each cell holds names.
    NAMES = "names"
    SYMPTOM_NAMES = "symptom-names"
    MEDICATION_NAMES = "medication-names"
    ACTIVITY_NAMES = "activity-names"
    FOOD_NAMES = "food-names"
    # Each cell says more about what another column names.
    KIND = "kind"
    RATING = "rating"
    AMOUNT = "amount"
    UNIT = "unit"
    DIASTOLIC = "diastolic"
    PRESENT = "present"
    NOTES = "notes"
    IGNORE = "ignore"


MEASURES = {Role(kind): kind for kind in Kind if kind is not Kind.NOTE}
LISTS = {Role.NAMES: None} | {role: Kind(role.removesuffix("-names")) for role in Role if role.endswith("-names")}
DETAILS = (Role.KIND, Role.RATING, Role.AMOUNT, Role.UNIT, Role.DIASTOLIC, Role.PRESENT)

WHOSE = "(?:(?:entry|log|start|onset|check ?-?in|observation|full|local|record|recorded|event|symptom|diary) ?)?"
TITLED = {
    Role.DATE: rf"{WHOSE}(?:date|day|date ?(?:and|&|/|-|\+)? ?time|time ?stamp)(?: logged| recorded| of entry)?"
    "|day ?(?:and|&|/) ?date|dates|when|(?:created|logged|recorded) (?:at|on)|datum|fecha",
    Role.TIME: rf"{WHOSE}time(?: of day| taken| logged)?|hour|part of day",
    Role.NAMES: "name|item|what|entry|event|tracker|measure|measurement|metric|(?:item|tracker|trackable) name",
    Role.SYMPTOM_NAMES: "(?:main |other )?symptoms?(?: name| ?[1-9])?|complaints?|conditions?",
    Role.MEDICATION_NAMES: "(?:took )?(?:medication|medicine|med|drug|supplement|treatment)s?(?: name| taken| ?[1-9])?",
    Role.ACTIVITY_NAMES: "activity|activities",
    Role.FOOD_NAMES: "foods?|meals?|diet|food (?:and|&) drink",
    Role.KIND: "(?:entry |trackable )?(?:type|kind|category)",
    Role.RATING: "(?:symptom )?(?:severity|rating|score|intensity|level)(?: ?[1-9])?|how bad",
    Role.AMOUNT: "(?:trackable )?value|amount|dose|dosage|quantity|reading|result",
    Role.UNIT: "units?|scale",
    Role.DIASTOLIC: "(?:bp )?diastolic(?: bp)?",
    Role.PRESENT: "taken|took(?: it)?|present|status|done|occurred",
    Role.NOTES: "notes?|comments?|remarks?|details?|description|journal|diary",
    Role.IGNORE: "id|#|no|row|index|weekday|day of (?:the )?week|week|month|year|total|average|age|sex|gender",
}


@dataclass(frozen=True, kw_only=True)
class Column:
    index: int
    title: str
    heading: Heading
    sample: tuple[str, ...]
    guess: Role
    role: Role
    key: str

    @property
    def question(self) -> Question:
        text = _("What is in the column “%(title)s”?") % {"title": self.title}
        examples = tuple(cell[:60] for cell in self.sample[:3])
        return Question(key=self.key, text=text, choices=_choices(), default=self.guess.value, examples=examples)


def bare_title(title: str) -> str:
    return normalise(BRACKETS.sub(" ", title).replace("_", " ")).strip(" ?:.*")


def role_by_title(title: str) -> Role | None:
    title = bare_title(title)
    return next((role for role, pattern in TITLED.items() if re.fullmatch(pattern, title)), None)


def read_columns(table: Table, upload: Upload, *, first_number: int) -> list[Column]:
    """Each column that holds something. The first date column is the one that counts."""
    columns: list[Column] = []
    for index, (title, sample) in enumerate(zip(table.titles, _samples(table), strict=True)):
        if not sample:
            continue
        title = title or _("Column %(number)d") % {"number": index + 1}
        heading = read_heading(title, upload.terms)
        if PERSON.fullmatch(bare_title(title)) or _names_people(table, title, sample, upload):
            check_one_person(table, index)
            guess = Role.IGNORE
        else:
            guess = _guess(title, heading, sample, upload, dated=any(each.guess is Role.DATE for each in columns))
        key = f"column:{first_number + index}"
        role = Role(upload.answers[key]) if upload.answers.get(key) in _choices() else guess
        columns.append(
            Column(index=index, title=title, heading=heading, sample=sample, guess=guess, role=role, key=key)
        )
    return columns


def _samples(table: Table) -> list[tuple[str, ...]]:
    seen: list[dict[str, None]] = [{} for _title in table.titles]
    for row in table.survey():
        for cells, cell in zip(seen, row.cells, strict=False):
            if len(cells) < SAMPLED:
                cells[cell] = None
    return [tuple(cell for cell in cells if not is_blank(cell)) for cells in seen]


def _names_people(table: Table, title: str, sample: Sequence[str], upload: Upload) -> bool:
    """ "Name" is the patient's if it holds nothing that Juno knows, and other columns say what was recorded."""
    if bare_title(title) != "name" or any(look_up(cell, upload.terms) for cell in sample):
        return False
    others = {role_by_title(other) for other in table.titles if other != title}
    return Role.SYMPTOM_NAMES in others or not others & {*DETAILS}


def _guess(title: str, heading: Heading, sample: Sequence[str], upload: Upload, *, dated: bool) -> Role:
    titled = role_by_title(title) or role_by_title(heading.name)
    if _mostly([is_date(cell) for cell in sample]) and (titled in (Role.DATE, Role.TIME) or not heading.known):
        if not dated and titled in (Role.DATE, Role.TIME, None):
            return Role.DATE
        return Role.TIME if titled is Role.TIME else Role.IGNORE
    measured = _mostly([bool(AMOUNT.fullmatch(cell)) or cell in YES | NO | GRADES for cell in map(normalise, sample)])
    if titled is Role.DATE:  # "Day" may hold weekdays or a count, but a few good dates make a date column
        return Role.DATE if not dated and any(map(is_date, sample)) else Role.IGNORE
    if titled in LISTS and measured:  # "Meds" over ticks
        return Role(LISTS[titled] or Kind.SYMPTOM)
    if titled is Role.KIND and not any(map(kind_named, sample)):
        return Role.NAMES if any(look_up(cell, upload.terms) for cell in sample) else Role.NOTES
    if titled is Role.PRESENT and not any(normalise(cell) in YES | NO | {"0", "1"} for cell in sample):
        return Role.NOTES
    if titled:
        return titled
    if heading.known and heading.known[0] is not Kind.NOTE:
        return Role.FOOD_NAMES if heading.known[0] is Kind.FOOD and not measured else Role(heading.known[0])
    return _guess_measure(heading, sample) if measured else _guess_text(sample, upload)


def _guess_measure(heading: Heading, sample: Sequence[str]) -> Role:
    amounts = [match for cell in sample if (match := AMOUNT.fullmatch(normalise(cell)))]
    if heading.dose or {heading.unit, *(match["unit"] for match in amounts)} & DOSE_UNITS:
        return Role.MEDICATION
    if bare_title(heading.name) in ("duration", "length", "how long"):  # of something else in the row
        return Role.NOTES
    if heading.unit in ("h", "min", "km", "miles"):
        return Role.ACTIVITY
    small = all(re.fullmatch(r"(\d|10)([.,]\d\d?)?( ?/ ?(\d|10))?", match[0]) for match in amounts)
    return Role.SYMPTOM if heading.scale or (small and not heading.unit) else Role.VITAL


def _guess_text(sample: Sequence[str], upload: Upload) -> Role:
    names = [name for cell in sample[:40] for name in split_list(cell)]
    kinds = Counter(known[0] for name in names if (known := look_up(name, upload.terms)))
    if kinds.total() * 2 <= len(names) or all(map(parse_time, sample)):
        return Role.NOTES
    return next((role for role, kind in LISTS.items() if [kind] == list(kinds)), Role.NAMES)


def _mostly(tests: Sequence[bool]) -> bool:
    return sum(tests) * 2 > len(tests)


def kind_named(text: str) -> Kind | None:
    word = normalise(text)
    if word.removesuffix("s") in ("vital", "measurement", "reading"):
        return Kind.VITAL
    role = role_by_title(word)
    return next((kind for kind in Kind if word.removesuffix("s") == kind), None) or (LISTS.get(role) if role else None)


def _choices() -> dict[str, str]:
    labels = {
        Role.DATE: _("The date"),
        Role.TIME: _("The time of day"),
        Role.SYMPTOM: _("One symptom, and how bad it was"),
        Role.MEDICATION: _("One medicine, and its dose"),
        Role.VITAL: _("A reading, such as heart rate"),
        Role.SLEEP: _("Sleep"),
        Role.ACTIVITY: _("One activity"),
        Role.FOOD: _("One food or drink"),
        Role.MOOD: _("Mood"),
        Role.SYMPTOM_NAMES: _("Names of symptoms"),
        Role.MEDICATION_NAMES: _("Names of medicines"),
        Role.ACTIVITY_NAMES: _("Names of activities"),
        Role.FOOD_NAMES: _("Names of foods"),
        Role.NAMES: _("Names of all sorts of things"),
        Role.KIND: _("What sort of thing the row is about"),
        Role.RATING: _("How bad the thing in the row was"),
        Role.AMOUNT: _("The row’s dose or amount"),
        Role.UNIT: _("The row’s unit or scale"),
        Role.DIASTOLIC: _("The lower number of blood pressure"),
        Role.PRESENT: _("Whether the thing in the row happened, or was taken"),
        Role.NOTES: _("Notes"),
        Role.IGNORE: _("Leave it out"),
    }
    return {role.value: label for role, label in labels.items()}
