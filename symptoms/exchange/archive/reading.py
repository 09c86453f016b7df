"""An archive as one more import format, for an account that is in use: its entries, and nothing else."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _

from symptoms.exchange.archive import layout
from symptoms.exchange.archive.opening import has_cover, opened
from symptoms.exchange.archive.values import Decoder
from symptoms.exchange.findings import Findings, Found, Skipped, Upload
from symptoms.language.reports import Kind, Precision, Report
from symptoms.models import REPORT_FIELDS, Entry

LABEL = _("Juno archive")
ROWS_PER_REPORT = 500


def is_archive(path: Path) -> bool:
    """Even a damaged one, so that its refusal can name the cause."""
    return has_cover(path)


def read(upload: Upload) -> Findings:
    table = next(table for table in layout.tables() if table.model is Entry)
    with opened(upload.path) as archive:
        for number, row in Decoder(table).rows(archive):
            if number % ROWS_PER_REPORT == 0:
                upload.progress(number / archive.count(table.name))
            if row.get("deleted_at"):
                yield Skipped(number, str(_("It had been deleted.")))
                continue
            values = {name: row[name] for name in REPORT_FIELDS if name in row}
            values |= {name: row[name].astimezone(upload.zone) for name in ("at", "ended_at") if row.get(name)}
            values |= {"kind": Kind(row["kind"]), "precision": Precision(row.get("precision", Precision.MINUTE))}
            yield Found(number, Report(**values))
