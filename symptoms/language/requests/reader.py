"""Takes the requests out of a turn, and leaves the rest to be read as a report."""

from dataclasses import replace

from symptoms.language.reports import Context
from symptoms.language.requests.changes import MOST_FOLLOWING, read_change, read_fragment
from symptoms.language.requests.consent import after_a_yes, comes_first, is_separate
from symptoms.language.requests.patterns import pattern
from symptoms.language.requests.phrases import Phrase, phrases_of, without
from symptoms.language.requests.questions import find_questions, whole_question
from symptoms.language.requests.rounds import read_round
from symptoms.language.requests.shapes import ChangeRequest, QuestionRequest, Requests, Round, Unfinished

MOST_REQUESTS = 8  # changes and rounds, in one turn


def read_requests(
    text: str, context: Context, *, unfinished: Unfinished | None = None, read_back: bool = False
) -> Requests:
    """`unfinished` is a request that this turn may complete or correct; `read_back`, that a yes is awaited."""
    found = find_questions(text)
    questions = tuple(question for question, _ in found)
    if isinstance(unfinished, QuestionRequest) and not found:
        return Requests(rest="", questions=(whole_question(text, unfinished),))
    text = without_questions(text) if found else text
    rest, restated = after_a_yes(text) if read_back else None, False
    if isinstance(unfinished, ChangeRequest) and not (rest and _changes_another(rest, unfinished, context)):
        amended = read_fragment(phrases_of(text, context.own_terms), unfinished, context.now.date())
        restated = read_back and amended == unfinished
        if amended and not restated:
            return Requests(rest="", changes=(amended,), questions=questions)
    if rest is not None and not any(map(comes_first, questions)):
        more = _about_medicines("" if restated else rest, context)
        if is_separate(more.rest, context):
            return replace(more, questions=questions, agrees=True)
    return replace(_about_medicines(text, context), questions=questions)


def without_questions(text: str) -> str:
    """A question that is saved for a clinician is not put to Juno."""
    return without(text, [span for _, span in find_questions(text)])


def is_half_hearted(text: str) -> bool:
    return bool(pattern("<assent>").fullmatch(text))


def _changes_another(text: str, request: ChangeRequest, context: Context) -> bool:
    """Then "Yes, and I've stopped the ivabradine" is a new request, and no correction of the last."""
    return any(change.name not in ("", request.name) for change in _about_medicines(text, context).changes)


def _about_medicines(text: str, context: Context) -> Requests:
    phrases = phrases_of(text, context.own_terms)
    changes: list[ChangeRequest] = []
    rounds: list[Round] = []
    spans, index, aside = [], 0, False
    while index < len(phrases) and len(changes) + len(rounds) < MOST_REQUESTS:
        phrase, ahead, used = phrases[index], phrases[index : index + MOST_FOLLOWING + 1], 0
        aside = _is_aside(phrase, carried=aside and bool(phrase.joint))
        if not aside:
            day = _leading_day(phrases, index)
            ahead[0] = replace(phrase, terms=[*day.terms, *phrase.terms]) if day else phrase
            one_round, used = read_round(ahead, text, context.now)
            found, used = ([], used) if one_round else read_change(ahead, context.now.date())
            changes, rounds = changes + found, rounds + ([one_round] if one_round else [])
            spans += [((day or phrase).begins, ahead[used - 1].end)] if used else []
        index += used or 1
    return Requests(rest=without(text, spans), changes=tuple(changes), rounds=tuple(rounds))


def _leading_day(phrases: list[Phrase], index: int) -> Phrase | None:
    """As in "Yesterday, I stopped…"."""
    before = phrases[index - 1] if index and phrases[index].joint == "," else None
    return before if before and not before.joint and pattern("<day>").fullmatch(before.text) else None


def _is_aside(phrase: Phrase, *, carried: bool) -> bool:
    """A supposition, a question, or talk of someone else. It goes on through the sentence, until "and I…"."""
    if phrase.question:
        return not pattern("<lead>(?:can|could|would|will) you").match(phrase.text)
    if pattern("<supposing>").match(phrase.text):
        return True
    if pattern("<another_person>").match(phrase.text):
        return not pattern("<lead><they>").match(phrase.text)
    return carried and not (phrase.joint != "," and phrase.text.startswith("i "))
