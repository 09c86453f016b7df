"""Takes a request for the assistant out of a turn, and leaves the rest for the journal."""

from dataclasses import replace

from symptoms.language.reports import Context
from symptoms.language.requests.phrases import without
from symptoms.language.requests.questions import find_questions
from voice.assistant.language.chores import read_medicines, read_patterns, read_share, read_summary
from voice.assistant.language.claims import check_a_journal_can_tell
from voice.assistant.language.edits import read_correction, read_deletion, read_narrower_deletion
from voice.assistant.language.gaps import is_a_bare_answer, read_answer
from voice.assistant.language.parts import parts_of
from voice.assistant.language.patterns import Unclear
from voice.assistant.language.phrase import Phrase
from voice.assistant.language.questions import read_question
from voice.assistant.language.reminders import read_reminder, read_reminders
from voice.assistant.language.setting import Setting, Steps
from voice.assistant.language.subjects import own_lexicon
from voice.assistant.language.wording import plain_phrase
from voice.assistant.steps import Frozen, Request, Subject

MOST_STEPS = 6
LONGEST_REQUEST = 60  # words
ORDERS = (
    read_reminders,
    read_reminder,
    read_summary,
    read_share,
    read_deletion,
    read_narrower_deletion,
    read_correction,
)
QUESTIONS = (read_medicines, read_patterns, read_question)


def read_request(text: str, *, context: Context, frozen: Frozen) -> Request | None:
    """None means that the turn is not for the assistant. Unless all of a request is understood, it has no steps."""
    own = own_lexicon(context.own_terms, frozen.medicines)
    setting = Setting(context=context, own=own, previous=frozen.previous)
    parts = _parts(plain_phrase(text, own_words=frozenset(own.words())), setting, frozen)
    setting = replace(setting, alone=sum(not part.is_just("<courtesy>|<lead>") for part in parts) == 1)
    claimed: list[Phrase] = []
    steps: Steps = ()
    understood, cancels, asks_progress = True, False, False
    for part in (part for part in parts if len(part.words) <= LONGEST_REQUEST):
        if part.is_just("(?:<lead> )?(?:<kindly> )?<cancels>(?: <courtesy>)?"):
            if not claimed and part is not parts[0] and not part.find("<a_job>"):
                continue  # it takes back the report before it
            cancels, steps = not claimed, ()
        elif part.is_just("(?:<lead> )?<asks_progress>(?: <courtesy>)?"):
            asks_progress = True
        elif not (claimed and part.is_just("<courtesy>")):
            found = _steps_of(part, setting, frozen, may_repair=bool(steps))
            if found is None:
                setting = replace(setting, before=part, mentioned=_mentioned(part, setting) or setting.mentioned)
                continue
            if found and found[0].tool == "delete" and setting.before and setting.before.find("<logged_in_error>"):
                claimed.append(setting.before)  # or it would be logged all over again
            understood &= bool(found)
            steps = found if steps and part.opens("<repairs>") else (*steps, *found)
            setting = replace(setting, previous=found, before=None, mentioned=())
        claimed.append(part)
    if not claimed or not (steps or cancels or asks_progress or not understood):
        return None
    steps = tuple(dict.fromkeys(steps))
    return Request(
        words=" ".join(text[part.words[0].start : part.words[-1].end] + "?" * part.question_mark for part in claimed),
        steps=steps if understood and len(steps) <= MOST_STEPS else (),
        rest=_rest(text, claimed) if len(claimed) < len(parts) or find_questions(text) else "",
        cancels=cancels,
        asks_progress=asks_progress,
    )


def _parts(whole: Phrase, setting: Setting, frozen: Frozen) -> list[Phrase]:
    """ "Midodrine. At eight." is one answer, and "migraines in April, how many?" one question."""
    parts = parts_of(whole)
    is_one = frozen.gap and len(parts) > 1 and len(whole.words) <= LONGEST_REQUEST and is_a_bare_answer(whole, setting)
    return [whole] if is_one or whole.is_just("<count_comes_last>") else parts


def _rest(text: str, claimed: list[Phrase]) -> str:
    return without(text, [(part.words[0].start, part.words[-1].end) for part in claimed])


def _steps_of(part: Phrase, setting: Setting, frozen: Frozen, *, may_repair: bool) -> Steps | None:
    """No steps at all, for a request that was not understood."""
    part = part.copy()
    repairs = may_repair and part.take("^<repairs>")
    part.question_mark |= bool(repairs)
    part.take("(?<= )<courtesy>$")
    readers = ORDERS if part.find("<not_a_journal_question>") else (*ORDERS, *QUESTIONS)
    try:
        if frozen.gap and (answered := read_answer(part.copy(), frozen.gap, setting)):
            return answered
        if steps := next(filter(None, (read(part.copy(), setting) for read in readers)), None):
            return steps
        if frozen.gap and is_a_bare_answer(part, setting):
            return () if frozen.asked_twice else (frozen.gap.step,)  # which asks its question again
        check_a_journal_can_tell(part, setting)
        return () if repairs else None
    except (Unclear, ValueError, OverflowError):  # the last two: 31 February, or a severity of 12
        return ()


def _mentioned(part: Phrase, setting: Setting) -> tuple[Subject, ...]:
    names, part = setting.names(), part.copy()
    names.mark_medicines(part)
    names.mark_the_rest(part)
    return tuple(subject for subject in names.named_in(part) if subject.name or subject.crash)
