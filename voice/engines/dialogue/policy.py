"""What Juno says after a turn: what it saved, at most one remark, and at most one question."""

import random
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import datetime

from symptoms.language.reports import Intent, Kind
from voice.engines.dialogue import bulletins, confirmation, describe, errands, memories, openings
from voice.engines.dialogue.phrasebook import Phrasebook
from voice.engines.dialogue.questions import Questioner
from voice.engines.interface import Adjustment, Briefing, Reply, Thread
from voice.thread.outcomes import BROUGHT_UP, Action, Change, Outcome, Question, Topic
from voice.thread.picture import Picture
from voice.thread.recollections import MemoryAct
from voice.thread.voices.catalogue import Backchannels, Voice, Warmth

SEVERE = 8
# Counted in replies. Said any more often, these sound like a recording.
SYMPATHY_EVERY = 6
ANYTHING_ELSE_EVERY = 4
SYMPATHY_FROM = {Warmth.WARM: SEVERE, Warmth.TENDER: 6}  # a plain voice offers none
LONG_STORY = {Backchannels.RARELY: 60, Backchannels.OFTEN: 12}  # words

_MUST_ANSWER = (Intent.GOODBYE, Intent.UNDO, Intent.HELP)
_SMALL_TALK = {
    Intent.UNDO: "nothing_to_undo",
    Intent.GREETING: "hello_again",
    Intent.THANKS: "welcome",
    Intent.HELP: "help",
    Intent.DISCOURAGED: "heard_you",
    Intent.MISTAKE: "what_to_change",
    Intent.WHO_SEES: "who_sees",
    Intent.UNSURE: "no_problem",
    Intent.SKIP: "no_problem",
    Intent.YES: "okay",
    Intent.NO: "okay",
}


class PhrasebookReplier:
    def __init__(
        self,
        *,
        clock: Callable[[], datetime],
        first_call: bool,
        chance: random.Random,
        picture: Picture | None = None,
        voice: Voice | None = None,
    ) -> None:
        self._clock, self._first_call, self._voice = clock, first_call, voice or Voice()
        self._book = Phrasebook(chance)
        self._questions = Questioner(self._book, picture or Picture())
        self._last = Reply("")
        self._replies = 0
        self._just_greeted = self._just_confirmed = False
        self._next_sympathy = self._next_anything_else = 0
        self._misses = 0  # replies in a row in which Juno had nothing to show

    @property
    def is_brief(self) -> bool:
        return self._book.brief

    @property
    def warmth(self) -> Warmth:
        return self._voice.warmth

    def be_brief(self, on: bool) -> None:
        """It still names what it saved, and asks about what it may have misheard."""
        self._book.brief = on

    def reply(self, briefing: Briefing) -> Reply:
        if briefing.working:
            return Reply(self._book.say("one_moment"))
        if briefing.adjustment and not (briefing.undecided or any(map(_calls_for_a_reply, briefing.outcomes))):
            again = briefing.adjustment.again
            return replace(again, text=f"{self._agreed(briefing.adjustment)} {again.text}".strip())
        reply = self._compose(briefing)
        if reply.text:
            self._last = reply
            self._replies += 1
            self._just_greeted = briefing.greeting
            self._just_confirmed = any(outcome.changes or outcome.errands.done for outcome in briefing.outcomes)
        if not (reply.text or briefing.adjustment):
            return reply
        return replace(reply, text=f"{self._opening(briefing)} {reply.text}".strip())

    def read_back(self, outcome: Outcome) -> Reply:
        """For a model that words its own replies: what it must say all the same, if anything."""
        self._questions.notice(outcome)
        said = errands.told(outcome, self._book, self._clock())
        question, words = (
            errands.asked(outcome, self._book) or self._questions.ask(Outcome(), self._clock()) or (None, "")
        )
        return Reply(" ".join([*said, words]).strip(), question)

    def edited_on_screen(self, entry_ids: Collection[str]) -> None:
        self._questions.drop_doubts(entry_ids)

    def of_memory(self, outcome: Outcome) -> str:
        """For such a model too: the answer to what was asked of memory, if anything was."""
        return " ".join(self._from_memory((outcome,), anything_said=bool(outcome.changes)))

    def _agreed(self, adjustment: Adjustment) -> str:
        keys = [f"{'no' if request in adjustment.at_limit else 'now'}_{request}" for request in adjustment.requests]
        return " ".join(map(self._book.say, keys))

    def _opening(self, briefing: Briefing) -> str:
        if briefing.adjustment:
            return self._agreed(briefing.adjustment)
        long_story = briefing.words_heard >= LONG_STORY.get(self._voice.backchannels, float("inf"))
        return self._book.say("following") if long_story and not self._book.brief else ""

    def _compose(self, briefing: Briefing) -> Reply:
        if briefing.bulletin:
            return bulletins.read_out(briefing.bulletin, self._book, self._clock().date(), greeting=briefing.greeting)
        if briefing.greeting:
            return self._greeting(briefing.thread)
        if briefing.offer:
            return openings.offer(briefing.offer, self._book)
        if not briefing.outcomes:
            return Reply(self._book.say("have_it")) if briefing.undecided else self._missed()
        return self._after_turns(briefing)

    def _after_turns(self, briefing: Briefing) -> Reply:
        self._questions.follow_ups = briefing.follow_ups
        if self._last.question and briefing.outcomes[-1].answers is None:
            self._questions.interrupted(self._last.question)
        for each in briefing.outcomes:
            self._questions.notice(each)
        outcome = _combined(briefing.outcomes)
        said = errands.told(outcome, self._book, self._clock())
        said += confirmation.confirm(outcome, self._book, self._clock())
        said += self._from_memory(briefing.outcomes, anything_said=bool(said))
        if asking := errands.asked(outcome, self._book):
            return Reply(" ".join([*said, asking[1]]), asking[0])
        if _is_goodbye(outcome) and not self._questions.has_doubts:
            return Reply(" ".join([*said, self._book.say("goodbye")]), farewell=True)
        if outcome.job_id:
            return self._before_the_assistant(said)
        if not said and not _is_goodbye(outcome):
            return self._converse(outcome, briefing)
        return self._round_off(said, outcome, briefing)

    def _before_the_assistant(self, said: list[str]) -> Reply:
        """Its answer comes next, so Juno asks only about what it may have misheard."""
        self._misses = 0
        question, words = self._questions.ask(Outcome(), self._clock()) or (None, "")
        return Reply(" ".join([*said, words]).strip(), question)

    def _round_off(self, said: list[str], outcome: Outcome, briefing: Briefing) -> Reply:
        self._misses = 0
        if outcome.memory.act and not outcome.changes:
            return Reply(" ".join(said))
        if not outcome.errands.from_list and not outcome.errands.done and (remark := self._remark(outcome)):
            said.insert(1, remark)
        if briefing.missed:
            return Reply(" ".join([*said, self._book.say("missed_part")]))
        return self._with_question(said, outcome)

    def _converse(self, outcome: Outcome, briefing: Briefing) -> Reply:
        """The turn changed nothing in the journal."""
        brought_up = outcome.answers is not None and outcome.answers.topic in BROUGHT_UP
        match outcome.intent:
            case Intent.STOP:
                return Reply("")
            case Intent.REPEAT if self._last.text:
                return self._last
            case Intent.WAIT:
                return Reply(self._book.say("wait"), self._last.question)
            case Intent.QUESTION:
                return Reply(self._recall(outcome))
            case Intent.NO if self._just_confirmed and outcome.answers is None:
                return Reply(self._book.say("what_to_change"))
            case Intent.YES if brought_up or outcome.answers == Question(Topic.ANYTHING_ELSE):
                return Reply(self._book.say("go_on"))
            case Intent.NONE | Intent.THANKS if brought_up and not briefing.missed:
                return Reply(self._book.say("thanks_for_telling"))
            case Intent.YES | Intent.NO | Intent.UNSURE if outcome.answers:
                return self._with_question([self._book.say(_SMALL_TALK[outcome.intent])], outcome)
            case intent if intent in _SMALL_TALK:
                return Reply(self._book.say(_SMALL_TALK[intent]))
        return self._missed() if briefing.missed else Reply(self._nothing_to_log())

    def _from_memory(self, outcomes: tuple[Outcome, ...], *, anything_said: bool) -> list[str]:
        said: list[str] = []
        for outcome in outcomes:
            in_the_journal = not (outcome.memory.recalled or outcome.memory.refusal) and any(
                each.name in outcome.topics for each in outcome.history
            )
            if outcome.memory.act == MemoryAct.RECALL and in_the_journal:
                said.append(self._recall(outcome))
            elif outcome.memory.act != MemoryAct.REMEMBERED or not (anything_said or said):
                said += memories.told(outcome.memory, self._book, self._clock())
        return said

    def _recall(self, outcome: Outcome) -> str:
        if asked_about := [entry for entry in outcome.history if entry.name in outcome.topics]:
            return self._book.say("latest", what=describe.dated(asked_about[0], self._clock()))
        return (
            self._book.say("no_record", name=outcome.topics[0]) if outcome.topics else self._book.say("cannot_answer")
        )

    def _nothing_to_log(self) -> str:
        if self._just_greeted:
            return self._book.say("tell_me_more")  # "not great" is a fair answer to "how are you?"
        return self._miss("nothing_to_log", "still_nothing_to_log")

    def _with_question(self, said: list[str], outcome: Outcome) -> Reply:
        offer = None if self._questions.spares_the_patient else errands.offered(outcome)
        if asking := self._questions.ask(outcome, self._clock()) or offer:
            question, words = asking
            return Reply(" ".join([*said, words]), question)
        if self._replies >= self._next_anything_else and not self._questions.spares_the_patient:
            self._next_anything_else = self._replies + ANYTHING_ELSE_EVERY
            return Reply(" ".join([*said, self._book.say("ask_anything_else")]), Question(Topic.ANYTHING_ELSE))
        return Reply(" ".join(said))

    def _remark(self, outcome: Outcome) -> str | None:
        comparison = next(confirmation.remarks(outcome, self._book, self._clock()), None)
        if comparison and not (self._book.brief and _only_symptoms(outcome)):  # "the one before was at 9" may matter
            return comparison
        news = [change for change in outcome.changes if change.action in (Action.SAVED, Action.CHANGED)]
        entry = news[0].entry if news else None
        if not entry or not entry.present or entry.ended_at or self._replies < self._next_sympathy:
            return None
        if self._voice.warmth not in SYMPATHY_FROM:
            return None
        hard = entry.kind == Kind.SYMPTOM and (entry.severity or 0) >= SYMPATHY_FROM[self._voice.warmth]
        if entry.crash or (hard and not self._book.brief):
            self._next_sympathy = self._replies + SYMPATHY_EVERY
            return self._book.say("sympathy_crash" if entry.crash else "sympathy")
        return None

    def _missed(self) -> Reply:
        """Juno's last question still stands."""
        return Reply(self._miss("missed", "missed_again"), self._last.question)

    def _miss(self, plain: str, with_a_way_out: str) -> str:
        self._misses += 1
        return self._book.say(with_a_way_out if self._misses == 2 else plain)

    def _greeting(self, thread: Thread | None) -> Reply:
        if thread and not self._first_call:
            return openings.greeting(thread, self._book, self._clock().date())
        hour = self._clock().hour
        part = "night" if hour < 5 or hour >= 22 else "morning" if hour < 12 else "day" if hour < 17 else "evening"
        return Reply(self._book.say("greeting_first" if self._first_call else f"greeting_{part}"))


def _combined(outcomes: tuple[Outcome, ...]) -> Outcome:
    """Several turns that get one reply, with each entry as it stands after the last of them."""
    changes: dict[str, Change] = {}
    for change in (change for outcome in outcomes for change in outcome.changes):
        untold = change.entry_id in changes and changes[change.entry_id].action == Action.SAVED
        changes[change.entry_id] = replace(change, action=Action.SAVED) if untold and change.leaves_entry else change
    history = tuple(report for outcome in reversed(outcomes) for report in outcome.history)
    return replace(outcomes[-1], changes=tuple(changes.values()), history=history, errands=errands.combined(outcomes))


def _calls_for_a_reply(outcome: Outcome) -> bool:
    asked = outcome.errands or outcome.memory.act or outcome.job_id
    return bool(outcome.changes or asked or outcome.intent in _MUST_ANSWER)


def _only_symptoms(outcome: Outcome) -> bool:
    return all(change.entry.kind == Kind.SYMPTOM for change in outcome.changes)


def _is_goodbye(outcome: Outcome) -> bool:
    nothing_else = outcome.intent == Intent.NO and outcome.answers == Question(Topic.ANYTHING_ELSE)
    return outcome.intent == Intent.GOODBYE or (nothing_else and not outcome.changes)
