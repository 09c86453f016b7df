"""A journal is one person's, so a table that tells several people apart is refused."""

import re

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Unreadable
from symptoms.exchange.table import Table, normalise

PERSON = re.compile(
    r"(?:user|patient|participant|person|subject|client|respondent|child)[ _]?(?:id|name|number)?|e-?mail(?: address)?"
)


def check_one_person(table: Table, *columns: int) -> None:
    """In these columns, or else in each whose title says that it names a person."""
    for column in columns or [at for at, name in enumerate(table.header) if PERSON.fullmatch(name)]:
        first = ""
        for row in table.survey():
            who = normalise(row[column]).strip("-–—?")
            first = first or who
            if who and who != first:
                cause = _(
                    "This file is about more than one person: its column “%(title)s” tells them apart. "
                    "A journal is for one, so keep only your own rows."
                )
                raise Unreadable(cause % {"title": table.titles[column]}, row.number)
