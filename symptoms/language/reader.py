"""Reads one turn. Each step is a module of this package, and looks only a few clauses away, so work is linear."""

import threading
from datetime import datetime, timedelta

from symptoms.language.amounts import attach_amounts
from symptoms.language.answers import apply_answer
from symptoms.language.check_ins import is_check_in
from symptoms.language.clauses import split_clauses
from symptoms.language.corrections import apply_corrections
from symptoms.language.doses import mark_doses
from symptoms.language.doubts import doubts_about
from symptoms.language.endings import apply_endings
from symptoms.language.faculties import tag_faculties
from symptoms.language.instructions import set_instructions_aside
from symptoms.language.intents import intent_of, is_other_language
from symptoms.language.mentions import find_mentions
from symptoms.language.near_misses import join_near_misses
from symptoms.language.notes import note, split_dictation, with_one_note
from symptoms.language.numerals import join_numbers
from symptoms.language.paraphrase import nearest
from symptoms.language.prompt import Prompt, read_prompt
from symptoms.language.quotes import quotes_of
from symptoms.language.ratings import rate_again
from symptoms.language.remarks import remark_in
from symptoms.language.repeats import merge_repeats
from symptoms.language.reports import Context, Intent, Kind, Precision, Reading, Report
from symptoms.language.retractions import take_retractions
from symptoms.language.sleep import find_sleep_spans
from symptoms.language.spelling import respell, similar_medicine
from symptoms.language.stance import mark_stances
from symptoms.language.tagging import tag_terms
from symptoms.language.terms import Clause, Draft
from symptoms.language.times import attach_times, find_times
from symptoms.language.tokens import tokenize
from symptoms.language.unlisted import find_unlisted_medicines, find_unlisted_symptoms

LONGEST_NAME = 120
_loading = threading.Lock()
_loaded = threading.Event()


def warm_up() -> None:
    """Fetches and loads all that reading needs. Nothing shared changes afterwards, so threads may read at once."""
    with _loading:
        if not _loaded.is_set():
            nearest(respell("headahce"))
            similar_medicine("propanolol")
            _loaded.set()


def read(text: str, context: Context) -> Reading:
    warm_up()
    now, prompt = context.now, read_prompt(context)
    terms = tag_terms(join_numbers(tokenize(text), number_due="number" in prompt.wants), context.own_terms)
    if is_other_language(terms):
        return Reading(reports=(note(text, now),), intent=Intent.OTHER_LANGUAGE)
    terms, dictated = split_dictation(terms, text, now)
    clauses = split_clauses(join_near_misses(terms))
    mark_stances(clauses)

    check_in = is_check_in(terms, prompt)
    if not check_in or prompt.faculty or prompt.site:
        _draft(clauses, prompt, context)
    set_instructions_aside(clauses, text, now, asked_habits="habits" in prompt.wants)
    topics = [draft.name for clause in clauses for draft in clause.drafts if draft.aside]

    mark_doses(clauses, prompt, now)
    apply_corrections(clauses, prompt, now)
    retracted = take_retractions(clauses, prompt, context)
    apply_endings(clauses, prompt, context)
    times = find_times(clauses, now, due=_is_time_due(clauses, prompt, now), rating_due="number" in prompt.wants)
    attach_amounts(clauses, prompt.earlier, now, invited="repair" in prompt.wants)
    rate_again(clauses, context)
    attach_times(clauses, times, prompt.earlier, now, due=bool(prompt.wants & {"time", "repair"}))
    apply_answer(clauses, prompt, now)

    drafts = merge_repeats(_reported(clauses, text, prompt), prompt, context)
    drafts = (
        with_one_note(drafts, clauses, text, now, understood=bool(retracted or dictated), check_in=check_in) + dictated
    )
    amended = [draft for draft in drafts if draft.earlier and draft not in (*prompt.offered, *prompt.assumed)]
    intent = intent_of(clauses, reported=bool(drafts), corrected=bool(amended) and any(c.corrects for c in clauses))
    if intent in (Intent.NONE, Intent.QUESTION) and not (drafts or retracted):
        intent = remark_in(text) or intent
    return Reading(
        reports=tuple(draft.report for draft in drafts),
        retracted=tuple(retracted),
        doubts=doubts_about(drafts),
        intent=intent,
        topics=tuple(dict.fromkeys(topics)),
    )


def _draft(clauses: list[Clause], prompt: Prompt, context: Context) -> None:
    now = context.now
    tag_faculties(clauses, asked=prompt.faculty, listing=bool(prompt.wants & {"symptoms", "wellbeing"}))
    find_mentions(clauses, now, asked_site=prompt.site, wants=prompt.wants)
    find_sleep_spans(clauses, now)
    find_unlisted_medicines(clauses, now, asked=bool(prompt.wants & {"medicines", "medicine_name"}))
    find_unlisted_symptoms(clauses, now, listing="symptoms" in prompt.wants)
    _settle_names(clauses, context)


def _settle_names(clauses: list[Clause], context: Context) -> None:
    renamed = {term.words.casefold(): term for term in context.own_terms}
    for draft in (draft for clause in clauses for draft in clause.drafts):
        draft.set(crash=draft.name == "crash" and draft.report.present)
        if own := renamed.get(draft.name):
            draft.set(kind=own.kind, name=own.name)


def _is_time_due(clauses: list[Clause], prompt: Prompt, now: datetime) -> bool:
    """Whether a bare number is an hour: Juno asked when, or it corrects a time, or an entry with no other number."""
    if any(clause.corrects == "time" for clause in clauses):
        return True
    if prompt.wants & {"time", "number"} or not prompt.earlier:
        return "time" in prompt.wants and "number" not in prompt.wants
    last = prompt.earlier[0].report
    timed = last.precision is Precision.MINUTE and now - last.at > timedelta(minutes=30)
    return timed and last.kind is Kind.MEDICATION and last.value is None and any(c.corrects for c in clauses)


def _reported(clauses: list[Clause], text: str, prompt: Prompt) -> list[Draft]:
    """The drafts that belong in the journal, each with the words that it came from."""
    quotes = {draft: text.strip() for draft in prompt.earlier if draft.changed}
    for clause, quote in quotes_of(clauses, text):
        quotes |= {draft: quote for draft in clause.drafts if draft not in quotes and not draft.aside}
    for draft, quote in quotes.items():
        draft.set(quote=draft.report.quote or quote, name=draft.name[:LONGEST_NAME])
    return [draft for draft in quotes if not draft.retracted and _says_something(draft.report)]


def _says_something(report: Report) -> bool:
    if report.kind in (Kind.VITAL, Kind.SLEEP):
        measured = report.value is not None or report.severity is not None or bool(report.original_value)
        return report.present and (measured or report.name == "nap")
    return report.present or report.kind in (Kind.SYMPTOM, Kind.MOOD, Kind.MEDICATION)
