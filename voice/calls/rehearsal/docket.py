"""The patient's turns that wait to be judged. They leave in the order they came, however the answers arrive."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from voice.calls.rehearsal.director import Happening
from voice.calls.rehearsal.effects import Judge
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.troupe import Judged

JUDGEMENT_WAIT = 2.0  # seconds
PLEA_WAIT = 15.0  # seconds more, for an answer of stop or distress
ANYTHING = frozenset(Happening)

_NAMES_JUNO = re.compile(r"\W*((hey|ok|okay)\W+)?juno\b", re.IGNORECASE)
_ONLY_STOP = re.compile(r"\W*((juno|please)\W+)*(stop|pause)(\W+(stop|please|juno))*\W*", re.IGNORECASE)


def guess(text: str) -> Judgement:
    """For when no judgement comes."""
    return Judgement(to_juno=bool(_NAMES_JUNO.match(text)), stop=bool(_ONLY_STOP.fullmatch(text)))


@dataclass
class Turn:
    key: str
    text: str
    number: int
    due_by: float
    heeded: frozenset[Happening]  # what it may still do to the floor
    aside: bool  # whatever the judgement says
    judgement: Judgement | None = None


class Docket:
    def __init__(self, do: Callable[[Judge], None]) -> None:
        self._do = do
        self._turns: dict[str, Turn] = {}
        self._number = 0
        self._unfinished: set[tuple[str, int]] = set()  # questions about the open turn whose answers still count
        self._guessed: set[tuple[str, int]] = set()
        self._last_settled: Turn | None = None

    @property
    def waiting(self) -> bool:
        return bool(self._turns)

    def ask_early(self, key: str, text: str, *, asked: str) -> None:
        self._turns.pop(key, None)  # the patient has gone on, so it will be judged again, whole
        self._unfinished.add((key, self._ask(key, text, asked, final=False)))

    def ask(
        self, key: str, text: str, now: float, *, asked: str, heeded: frozenset[Happening], aside: bool = False
    ) -> None:
        self._turns[key] = Turn(key, text, self._ask(key, text, asked, final=True), now + JUDGEMENT_WAIT, heeded, aside)

    def turn_closed(self) -> None:
        self._unfinished.clear()

    def overrule(self) -> None:
        """Something later has moved the floor, so these turns can only cover beats."""
        for turn in self._turns.values():
            turn.heeded = frozenset()
        self._last_settled = None

    def is_news_of_the_open_turn(self, judged: Judged) -> bool:
        if (judged.key, judged.number) not in self._unfinished:
            return False
        self._unfinished = {(key, number) for key, number in self._unfinished if number > judged.number}
        return True

    def is_overdue(self, judged: Judged) -> bool:
        """Whether it is news about a turn that was settled without it. A repeat is not."""
        guessed = (judged.key, judged.number) in self._guessed
        self._guessed.discard((judged.key, judged.number))
        return guessed or judged.revised

    def still_heeds(self, judged: Judged, plea: Happening, now: float) -> bool:
        """Only for the last thing that the patient said or did."""
        turn = self._last_settled
        if not turn or not turn.number == judged.number == self._number:
            return False
        return plea in turn.heeded and now < turn.due_by + PLEA_WAIT

    def file(self, judged: Judged) -> None:
        if (turn := self._turns.get(judged.key)) and turn.number == judged.number:
            turn.judgement = turn.judgement or judged.judgement

    def settled(self, now: float) -> Iterator[tuple[Turn, Judgement]]:
        for turn in list(self._turns.values()):
            if turn.judgement is None and now < turn.due_by:
                return
            if turn.judgement is None and not turn.aside:
                self._guessed.add((turn.key, turn.number))
            self._last_settled = self._turns.pop(turn.key)
            yield turn, turn.judgement or guess(turn.text)

    def _ask(self, key: str, text: str, asked: str, *, final: bool) -> int:
        self._number += 1
        self._do(Judge(key, self._number, text, asked, final))
        return self._number
