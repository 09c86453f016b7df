"""Apple Health's export, as the zip or the XML in it. Memory use doesn't grow with its size."""

from contextlib import closing

from symptoms.exchange.findings import Findings, Upload
from symptoms.exchange.formats.apple import readings, sleep, totals
from symptoms.exchange.formats.apple.catalogue import QUANTITIES
from symptoms.exchange.formats.apple.container import pieces, recognises
from symptoms.exchange.formats.apple.markup import elements
from symptoms.exchange.formats.apple.records import Records
from symptoms.exchange.formats.apple.spool import Spool

__all__ = ["LABEL", "read", "recognises"]

LABEL = "Apple Health"
PARSING = 0.85  # of the work; the rest is summarising


def read(upload: Upload) -> Findings:
    zone = upload.zone
    with closing(Spool()) as spool:
        records = Records(spool, zone)
        for element in elements(pieces(upload.path, lambda fraction: upload.progress(fraction * PARSING))):
            if found := records.take(element):
                yield found
        summarised = {quantity.name: quantity for quantity in QUANTITIES.values() if quantity.slots}
        summaries = [
            totals.daily_steps(spool, zone),
            *(readings.daily_readings(spool, quantity, zone) for quantity in summarised.values()),
            readings.blood_pressures(spool, zone),
            *(sleep.nights(spool, series, zone) for series in (sleep.ASLEEP, sleep.IN_BED)),
            totals.daily_salt(spool, zone),
            totals.daily_basal_insulin(spool, zone),
            totals.workouts(spool, zone),
            records.left_out(),
        ]
        for left, summary in zip(reversed(range(len(summaries))), summaries, strict=True):
            yield from summary
            upload.progress(1 - (1 - PARSING) * left / len(summaries))
