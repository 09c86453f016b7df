"""One module for each format, each recognised by a file's content and never by its name."""

from dataclasses import dataclass

from symptoms.exchange.archive import reading as archive
from symptoms.exchange.findings import Findings, Upload
from symptoms.exchange.formats import apple, bearable, daylio, flaredown, juno_csv, spreadsheet, visible
from symptoms.exchange.table import open_table

# The first to recognise a header reads the file, so the one that takes any spreadsheet comes last.
TABULAR = (juno_csv, bearable, visible, daylio, flaredown, spreadsheet)


@dataclass(frozen=True)
class Reading:
    label: str
    findings: Findings
    is_junos: bool = False  # its names are a journal's already


def read(upload: Upload) -> Reading:
    """Raises Unreadable, here or at any point in the findings."""
    if archive.is_archive(upload.path):
        return Reading(str(archive.LABEL), archive.read(upload), is_junos=True)
    if apple.recognises(upload.path):
        return Reading(apple.LABEL, apple.read(upload))
    table = open_table(upload, *(each.recognises for each in TABULAR))
    module = next(each for each in TABULAR if each.recognises(table.header))
    return Reading(str(module.LABEL), module.read(table, upload), is_junos=module is juno_csv)
