"""When the assistant's announcements are spoken, and which. It does no I/O and reads no clock."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from symptoms.language.reports import Intent
from voice.calls import effects
from voice.calls.news.desk import SPOKEN, Desk, News
from voice.calls.news.hearing import holds_every_word, sentences_heard
from voice.calls.news.ledger import Ledger
from voice.calls.playback import Playback, Relay
from voice.engines.interface import Briefing, Bulletin
from voice.thread.outcomes import Outcome, Question, Topic
from voice.thread.utterances import JunoTurn

# Seconds of quiet.
GAP = 1.0  # before news that the patient isn't waiting for
AFTER_SMALL_TALK = 6.0  # "Anything else?"
AFTER_A_QUESTION = 12.0  # or after a request for quiet
SLOW = 1.5  # before "one moment"
LONGEST_THINKING = 10.0  # seconds for which the page shows that an answer is coming

MOST_ASKS = 2
_WANTS_QUIET = (Intent.STOP, Intent.WAIT, Intent.GOODBYE)


@dataclass(frozen=True)
class Telling:
    """An utterance that the ledger already counts as spoken, so it must go to the voice."""

    key: str
    briefing: Briefing


@dataclass(frozen=True)
class _Part:
    news: News
    said_before: tuple[str, ...]
    sentences: tuple[str, ...]


@dataclass(frozen=True)
class _Request:
    job_id: str
    at: float


class Herald:
    def __init__(self, *, new_key: Callable[[], str], do: Callable[[effects.Effect], None]) -> None:
        self._new_key = new_key
        self._ledger = Ledger(do)
        self._desk = Desk()
        self._fresh = True  # the desk was read after the last decision, which may have overtaken its news
        self._request: _Request | None = None  # that the patient is waiting for
        self._acknowledged = False  # Juno has said something since their last turn
        self._gap = GAP
        self._open_question: Question | None = None
        self._last_topic: Topic | None = None
        self._telling: dict[str, list[_Part]] = {}  # by the utterance's key
        self._cut_short: list[News] = []  # since the last decision
        self._asks: Counter[int] = Counter()
        self._reworded: set[Question | None] = set()  # approvals that a model failed to read out

    @property
    def has_asked(self) -> bool:
        """Whether the last thing that Juno said was a question of the assistant's, or asked for an approval."""
        return self._last_topic in (Topic.APPROVAL, Topic.GAP)

    def is_thinking(self, now: float) -> bool:
        return self._request is not None and now < self._request.at + LONGEST_THINKING and not self._open_question

    def question_in(self, playback: Playback) -> Question | None:
        parts = self._telling.get(playback.key)
        return parts[-1].news.question if parts else playback.reply.question

    # What happens

    def resumes_after(self, question: Question | None) -> None:
        self._follow_question(JunoTurn(key="", text="", question=question))

    def sees(self, desk: Desk) -> None:
        self._desk, self._fresh = desk, True
        for news_id in desk.stale:
            self._ledger.close(news_id)
        for news in desk.news:
            if news.complete and not self._ledger.unsaid(news):
                self._ledger.close(news.id)  # its last sentence went out while it might still have grown
        if desk.settles(self._open_question):
            self._gap, self._open_question = GAP, None
        if self._request and self._request.job_id not in desk.working_on and not self._untold():
            self._request = None

    def patient_spoke(self) -> None:
        self._gap, self._open_question, self._acknowledged = GAP, None, False

    def decided(self, outcome: Outcome, now: float) -> None:
        self._fresh = False
        self._request = _Request(outcome.job_id, now) if outcome.job_id else None
        cut_short, self._cut_short = self._cut_short, []
        for news in cut_short:
            if outcome.job_id and outcome.job_id == news.job_id:
                self._ledger.restart(news)  # "say that again"
            elif outcome.intent == Intent.STOP or (outcome.job_id and self._ledger.said(news)):
                self._ledger.close(news.id)  # "and the month before?"
        if outcome.intent in _WANTS_QUIET and not outcome.job_id:
            self.hold()

    def hold(self) -> None:
        self._gap, self._request = AFTER_A_QUESTION, None

    def stopped(self) -> None:
        """Call it once the voice has been cut. What was being said stays in the thread, and its job goes on."""
        for news in self._cut_short:
            self._ledger.close(news.id)
        self.hold()

    def juno_spoke(self, playback: Playback, said: JunoTurn, finished: bool) -> JunoTurn:
        """Returns the turn as it should be remembered."""
        parts = self._telling.pop(playback.key, [])
        if parts:
            self._cut_short = []
        for part in parts:
            if part.news.question:
                said = self._asked(part, playback, said, finished)
            elif not finished:
                self._give_back(part, sentences_heard(part.sentences, playback, said.text))
        if said.text:
            self._acknowledged = True
            self._follow_question(said)
        return said

    # What to say

    def with_the_greeting(self, greeting: Briefing) -> Telling | None:
        waiting = [news for news in self._untold() if news.waiting_since]
        return self._tell(waiting, replace(greeting, thread=None)) if waiting else None

    def due(self, quiet: float) -> Telling | None:
        if not self._fresh:
            return None
        untold = [news for news in self._untold() if not (news.question and self._open_question)]
        if untold and quiet >= (0 if self._request and not self._open_question else self._gap):
            recent = [news for news in untold if not news.waiting_since]
            return self._tell(recent[:1] or untold, Briefing())
        if self._request and not self._acknowledged and quiet >= SLOW:
            self._acknowledged = True
            return Telling(SPOKEN + self._new_key(), Briefing(working=True))
        return None

    def _untold(self) -> list[News]:
        return [news for news in self._desk.news if self._ledger.unsaid(news)]

    def _tell(self, untold: list[News], briefing: Briefing) -> Telling:
        """Of several, the latest result, the latest thing that went wrong, and one question."""
        results = [news for news in untold if not news.question]
        latest = {news.corrects: news for news in results}.values()
        chosen = [news for news in results if news in latest] + [news for news in untold if news.question][-1:]
        passed_over = [news for news in results if news not in chosen]
        for news in passed_over:
            self._ledger.close(news.id)
        parts = [_Part(news, self._ledger.said(news), self._ledger.unsaid(news)) for news in chosen]
        for part in parts:
            self._ledger.record(part.news, part.said_before + part.sentences)
        last = chosen[-1]
        if self._request and self._request.job_id == last.job_id:
            self._request = None
        self._telling = {(key := SPOKEN + self._new_key()): parts}
        bulletin = Bulletin(
            text=" ".join(sentence for part in parts for sentence in part.sentences),
            question=last.question,
            waiting_since=chosen[0].waiting_since,
            others=len(passed_over),
        )
        return Telling(key, replace(briefing, bulletin=bulletin, locally=last.question in self._reworded))

    # What came of saying it

    def _asked(self, part: _Part, playback: Playback, said: JunoTurn, finished: bool) -> JunoTurn:
        """A question that wasn't heard is put again from its beginning, since a yes is to all of it."""
        news = part.news
        if isinstance(playback, Relay) and news.question and news.question.topic == Topic.APPROVAL:
            if holds_every_word(said.text, part.sentences):
                return replace(said, question=news.question)
            self._reworded.add(news.question)
        elif finished or (said.question and "?" in said.text):
            return said
        self._asks[news.id] += bool(said.text)
        if self._asks[news.id] < MOST_ASKS:
            self._give_back(part, ())
        return said

    def _give_back(self, part: _Part, heard: tuple[str, ...]) -> None:
        if heard != part.sentences:
            self._ledger.record(part.news, part.said_before + heard)
            self._cut_short.append(part.news)

    def _follow_question(self, said: JunoTurn) -> None:
        self._last_topic = said.question.topic if said.question else None
        if said.question and said.question.topic != Topic.ANYTHING_ELSE and not self._desk.settles(said.question):
            self._gap, self._open_question = AFTER_A_QUESTION, said.question
        elif said.text.endswith("?") and not any(news.question for news in self._cut_short):
            self._gap = max(self._gap, AFTER_SMALL_TALK)
        elif self._open_question:
            self._gap, self._open_question = GAP, None  # it was passed over
