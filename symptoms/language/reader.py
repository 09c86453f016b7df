"""Reads one turn. Each step is a module of this package; docs/understanding.md walks through them."""

import threading
from dataclasses import replace
from datetime import datetime

from symptoms.language import followups
from symptoms.language.amounts import attach_amounts
from symptoms.language.clauses import split_clauses
from symptoms.language.doubts import doubts_about
from symptoms.language.intents import intent_of, is_other_language
from symptoms.language.mentions import find_mentions
from symptoms.language.numerals import join_numbers
from symptoms.language.paraphrase import nearest
from symptoms.language.prompt import Prompt, read_prompt
from symptoms.language.reports import Context, Intent, Kind, Reading, Report
from symptoms.language.spelling import respell, similar_medicine
from symptoms.language.stance import mark_stances
from symptoms.language.tagging import tag_terms
from symptoms.language.terms import Clause, Draft, Stance, Tag, Term, nearby
from symptoms.language.times import attach_times
from symptoms.language.tokens import tokenize
from symptoms.language.unlisted import find_unlisted_medicines, find_unlisted_symptoms

LONGEST_NAME = 120
CRASH = "crash"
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
    prompt = read_prompt(context)
    tokens = join_numbers(tokenize(text), number_due="number" in prompt.wants)
    terms = tag_terms(tokens, context.own_terms)
    if is_other_language(terms):
        return Reading(reports=(_note(text, context.now),), intent=Intent.OTHER_LANGUAGE)
    terms, dictated = _split_dictation(terms, text, context.now)
    clauses = split_clauses(terms)
    mark_stances(clauses)
    topics = _find_drafts(clauses, text, prompt, context)
    retracted = followups.take_retractions(clauses, prompt, context)
    _add_details(clauses, prompt, context)
    drafts = followups.merge_repeats(_quoted(clauses, text, prompt), prompt, context)
    drafts = (
        _with_one_note(drafts, clauses, text, context.now, settled=bool(retracted or dictated or topics)) + dictated
    )
    return Reading(
        reports=tuple(draft.report for draft in drafts),
        retracted=tuple(retracted),
        doubts=doubts_about(drafts),
        intent=intent_of(clauses, reported=bool(drafts)),
        topics=topics,
    )


def _note(words: str, now: datetime) -> Report:
    return Report(kind=Kind.NOTE, name="note", at=now, quote=words.strip())


def _split_dictation(terms: list[Term], text: str, now: datetime) -> tuple[list[Term], list[Draft]]:
    """All that follows "make a note" is the note."""
    for index, term in enumerate(terms):
        opens = (
            index == 0
            or terms[index - 1].has(Tag.STOP, Tag.LINK, Tag.INTENT)
            or terms[index - 1].words in ("please", "just", "juno")
        )
        words = text[term.end :].lstrip(" ,.:;-")
        if term.has(Tag.NOTE) and (opens or not term.has(Tag.AMBIGUOUS)) and words.strip(" ?!."):
            lead = terms[:index] if any(t.has(Tag.STOP, Tag.LINK) for t in terms[:index]) else []
            return lead, [Draft(_note(words, now))]
    return terms, []


def _find_drafts(clauses: list[Clause], text: str, prompt: Prompt, context: Context) -> tuple[str, ...]:
    """Leaves each clause with drafts of what it reports, and gives the names that were only mentioned."""
    listing = "symptoms" in prompt.wants
    about_medicine = bool(prompt.wants & {"medicines", "medicine_name"})
    find_mentions(clauses, context.now, asked_site=prompt.site, listing=listing)
    find_unlisted_medicines(clauses, context.now, asked=about_medicine)
    find_unlisted_symptoms(clauses, text, context.now, listing=listing)
    renamed = {term.words.casefold(): term for term in context.own_terms}
    topics = []
    for index, clause in enumerate(clauses):
        for draft in clause.drafts:
            if own := renamed.get(draft.name):
                draft.set(kind=own.kind, name=own.name)
            draft.again = clause.has(Tag.AGAIN) and draft.kind is not Kind.SYMPTOM
            draft.set(
                name=draft.name[:LONGEST_NAME], crash=draft.term.get(Tag.SYMPTOM) == CRASH and draft.report.present
            )
            if draft.kind is Kind.MEDICATION:
                draft.set(habitual=_is_habit(clauses, index, asked="habits" in prompt.wants))
            if draft.term.stance is Stance.ASIDE and draft.kind is not Kind.NOTE:
                topics.append(draft.name)
    return tuple(dict.fromkeys(topics))


def _is_habit(clauses: list[Clause], index: int, *, asked: bool) -> bool:
    """ "I take" and "twice a day" tell of a habit, for a whole list of medicines; "I took" tells of a dose."""
    for clause in [clauses[index], *nearby(clauses, index, -1)]:
        verbs = {term.get(Tag.TAKE) for term in clause.tagged(Tag.TAKE)}
        if (
            "dose" in verbs
            or clause.has(Tag.MISSED, Tag.NOW)
            or any(t.words in ("did", "had", "today", "tonight") for t in clause)
        ):
            return False
        if "habit" in verbs or clause.has(Tag.HABIT):
            return True
        if not clause.bare or clause.link == "stop":
            break
    return asked or any(
        other.bare and other.has(Tag.HABIT) and not other.drafts for other in nearby(clauses, index, 1, 2)
    )


def _add_details(clauses: list[Clause], prompt: Prompt, context: Context) -> None:
    followups.apply_corrections(clauses, prompt)
    followups.apply_endings(clauses, prompt, context)
    attach_times(clauses, prompt.earlier, context.now)
    attach_amounts(clauses, prompt.earlier, context.now)
    followups.apply_answer(clauses, prompt)


def _quoted(clauses: list[Clause], text: str, prompt: Prompt) -> list[Draft]:
    """The drafts that are reports, each with the sentence that it came from."""
    starts = {clause.sentence: clause.terms[0].start for clause in reversed(clauses) if clause.terms}
    ends = {clause.sentence: clause.terms[-1].end for clause in clauses if clause.terms}
    drafts = [draft for draft in prompt.earlier if draft.changed]
    for draft in drafts:
        draft.set(quote=draft.report.quote or text.strip())
    for clause in filter(lambda each: each.terms, clauses):
        start, end = starts[clause.sentence], ends[clause.sentence]
        if end - start > 400:  # unpunctuated speech
            start, end = clause.terms[0].start, clause.terms[-1].end
        for draft in clause.drafts:
            if draft not in prompt.earlier and draft.term.stance is not Stance.ASIDE:
                draft.set(quote=draft.report.quote or text[start : end + (text[end : end + 1] in (".", "!", "?"))])
                drafts.append(draft)
    return [draft for draft in drafts if not draft.retracted and _says_something(draft.report)]


def _says_something(report: Report) -> bool:
    if report.kind in (Kind.VITAL, Kind.SLEEP):
        return (
            report.value is not None
            or report.severity is not None
            or bool(report.original_value)
            or report.name == "nap"
        )
    return report.present or report.kind not in (Kind.ACTIVITY, Kind.FOOD)


def _with_one_note(
    drafts: list[Draft], clauses: list[Clause], text: str, now: datetime, *, settled: bool
) -> list[Draft]:
    """Health talk that gave no report is kept whole, as a single note."""
    read = [draft for draft in drafts if draft.kind is not Kind.NOTE]
    unread = [draft for draft in drafts if draft.kind is Kind.NOTE]
    health = [
        t
        for clause in clauses
        for t in clause.tagged(Tag.HEALTH, Tag.VITAL, Tag.SLEEP)
        if t.stance is Stance.AFFIRMED and not t.has(Tag.AMBIGUOUS)
    ]
    if read or settled:
        return read + [draft for draft in unread if all(draft.report.quote != other.report.quote for other in read)][:1]
    return [Draft(_note(text, now))] if unread or health else []
