"""What the journal calls the things in a file, so that imported and spoken history form one timeline."""

import re
from functools import lru_cache

from accounts.models import User
from symptoms.exchange.findings import amended
from symptoms.language.reports import Kind, Report
from symptoms.language.vocabulary import canonical_name
from symptoms.models import MAX_NAME_LENGTH
from symptoms.terms import SIDE, journal_name, names_in_use, own_terms

REMEMBERED = 20_000
INDEXED = re.compile(r"^(\w+) \((\w+)\)")  # Bearable lists lower back pain as "back (lower) pain"


class Naming:
    def __init__(self, patient: User) -> None:
        self.terms = own_terms(patient)
        self._meanings = {(term.kind, term.words): term.name for term in self.terms}
        listed = patient.courses.values_list("name", flat=True)
        self._in_use = {(Kind.MEDICATION.value, name.lower()): name for name in listed}
        self._in_use |= {(row["kind"], row["name"].lower()): row["name"] for row in names_in_use(patient)}
        self.meaning = lru_cache(REMEMBERED)(self._meaning)

    def named(self, report: Report) -> Report:
        """For another app's entry. Where the vocabulary has a different name, the file's stays as the entry's words."""
        name, side, words = self.meaning(report.kind, report.name)
        if name == report.name:
            return report
        return amended(report, name=name, side=report.side or side, quote=report.quote or words)

    def renamed(self, report: Report) -> Report:
        """For one of Juno's own entries, whose name is right unless the patient has changed it since."""
        name = self._meanings.get((report.kind, report.name.lower()))
        return amended(report, name=name) if name else report

    def _meaning(self, kind: Kind, spelt: str) -> tuple[str, str, str]:
        """The name, any side that was part of it, and the file's words if they say more than those."""
        words = " ".join(spelt.split()).lower()
        if len(words) > MAX_NAME_LENGTH or not words:
            return words, "", ""
        if own := self._meanings.get((kind, words)):
            return own, "", ""
        if kind == Kind.SYMPTOM and len(sides := SIDE.findall(words)) == 1:
            unsided = " ".join(SIDE.sub("", words).replace("()", "").split())
            if usual := canonical_name(Kind.SYMPTOM, unsided):
                return self._meanings.get((kind, usual.lower()), usual), sides[0], ""
        usual = journal_name(kind=kind, words=words, terms=())
        if kind == Kind.SYMPTOM and INDEXED.match(usual) and not SIDE.search(usual):
            usual = canonical_name(Kind.SYMPTOM, INDEXED.sub(r"\2 \1", usual)) or usual
        name = self._meanings.get((kind, usual.lower())) or self._in_use.get((kind, usual.lower()), usual)
        return name, "", "" if usual.lower() == words else words
