"""A round as CSV: every answer, or the totals."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from math import isfinite

from voice.studies.models import Round
from voice.studies.results.analysis import Comparison
from voice.studies.results.report import report_on
from voice.studies.results.selectors import PICKS, answers_to, finishers, ratings_in
from voice.studies.results.statistics import Estimate, share_of

Cell = str | int | float | None
FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(rows: Iterable[list[Cell]]) -> bytes:
    """Text is always quoted, since some spreadsheets split at semicolons. The BOM tells Excel that this is UTF-8."""
    content = io.StringIO()
    writer = csv.writer(content, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return content.getvalue().encode("utf-8-sig")


def as_text(words: str) -> str:
    """An apostrophe stops a spreadsheet from running what looks like a formula, even after blanks or in wide forms."""
    first = next((letter for letter in words if letter.isprintable() and not letter.isspace()), "")
    return f"'{words}" if unicodedata.normalize("NFKC", first).startswith(FORMULA_STARTS) else words


def answer_rows(round: Round) -> Iterator[list[Cell]]:
    """A row for each listener and voice. It leaves out links, invitations and times of day, which could say who."""
    study = round.study
    questions, scales, tags = list(study.questions.all()), list(study.scales.all()), list(study.tags.all())
    voices: dict[int, list[Cell]] = {
        each.pk: [str(each.profile), str(each.profile_id), int(each.control)]
        for each in round.candidates.select_related("profile")
    }
    yield [
        *("round", "listener", "panel_id", "finished_on"),
        *(f"screening: {question}" for question in questions),
        *("voice", "voice_id", "control", "position"),
        *(f"score: {scale}" for scale in scales),
        *(f"tag: {tag}" for tag in tags),
        *PICKS,
        "comment",
    ]
    fields = ("pk", "panel_id", "finished_at", "screening", "order", *PICKS)
    listeners = {row.pk: row for row in finishers(round).values_list(*fields, named=True)}
    numbers: dict[int, int] = {}
    ratings = ratings_in(round).order_by("listener", "candidate")
    for pk, voice, scores, used, comment in ratings.values_list("listener", "candidate", "scores", "tags", "comment"):
        if not (listener := listeners.get(pk)):
            continue
        yield [
            round.number,
            numbers.setdefault(pk, len(numbers) + 1),
            listener.panel_id,
            listener.finished_at.date().isoformat() if listener.finished_at else None,
            *({True: "yes", False: "no"}.get(listener.screening.get(str(question.pk))) for question in questions),
            *voices[voice],
            listener.order.index(voice) + 1 if voice in listener.order else None,
            *(scores.get(str(scale.pk)) for scale in scales),
            *(int(tag.pk in used) for tag in tags),
            *(int(getattr(listener, pick) == voice) for pick in PICKS),
            comment,
        ]


def total_rows(round: Round) -> Iterator[list[Cell]]:
    """A row for each measure and voice. Estimates are means for scores, and shares for picks and tags."""
    yield [
        *("round", "measure", "voice", "control", "listeners", "count", "estimate", "low", "high"),
        *("lead", "lead_low", "lead_high", "corrected_p"),
    ]
    answers = answers_to(round)
    if not (report := report_on(answers)):
        return

    def row(measure: str, voice: int, count: int | None, estimate: Estimate, against: Comparison | None) -> list[Cell]:
        about: list[Cell] = [round.number, measure, report.name(voice), int(voice == answers.control)]
        return [*about, answers.listeners, count, *_figures(estimate), *_against(against)]

    for voice in range(len(answers.candidates)):
        for scale, outcome in report.scales.items():
            yield row(f"score: {scale}", voice, None, outcome.estimates[voice], outcome.comparisons.get(voice))
        for pick, outcome in report.picks.items():
            yield row(pick, voice, answers.picks[pick][voice], outcome.estimates[voice], outcome.comparisons.get(voice))
        for tag, counts in answers.tags.items():
            yield row(f"tag: {tag}", voice, counts[voice], share_of(counts[voice], answers.listeners), None)


def _figures(estimate: Estimate) -> list[Cell]:
    return [round(value, 4) if isfinite(value) else None for value in (estimate.value, estimate.low, estimate.high)]


def _against(comparison: Comparison | None) -> list[Cell]:
    if comparison is None:
        return [None] * 4
    lead = _figures(comparison.interval) if comparison.interval else [comparison.lead, None, None]
    return [*lead, comparison.chance]
