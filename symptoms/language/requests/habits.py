from dataclasses import replace

from symptoms.language.reports import Context, Kind, Reading, Report
from symptoms.language.requests.shapes import Requests, Verb


def with_new_habits(reading: Reading, requests: Requests, text: str, context: Context) -> Reading:
    """That they have started a medicine is news for the journal, whether or not they then agree to change the list."""
    known = {report.name for report in (*reading.reports, *context.recent) if report.habitual and report.present}
    started = dict.fromkeys(change.name for change in requests.changes if change.verb is Verb.START)
    habits = [
        Report(kind=Kind.MEDICATION, name=name, at=context.now, habitual=True, quote=text)
        for name in started
        if name and name not in known
    ]
    return replace(reading, reports=(*reading.reports, *habits))
