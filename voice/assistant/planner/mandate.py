"""What a model may change: only what the patient's own words asked for. Nothing here does I/O.

A model also reads notes and imported names, which anyone may have written, so its own account of the request counts for
nothing.
"""

import re
from collections.abc import Iterator

from text_to_num import alpha2digit

from symptoms.language.reports import Kind, OwnTerm
from symptoms.language.tagging import tag_terms
from symptoms.language.terms import Tag
from symptoms.language.tokens import tokenize
from symptoms.language.vocabulary import canonical_name, compose
from voice.assistant import steps
from voice.assistant.planner.toolbox import SHAPES
from voice.assistant.steps import Frozen, Shape, Step

STEM = 5  # letters: "cardiologist" vouches for "Cardiology"
_CUES: dict[type[Shape], str] = {
    steps.Correct: r"correct|change|fix|edit|amend|update|move|rename"
    r"|should (be|have been|say)|was (really|actually)",
    steps.Delete: r"delete|remove|erase|wipe|scrap|get rid of|take (\w+ ){0,5}(out|off)",
    steps.ChangeMedicine: r"add|put|change|update|mark|remove|take (\w+ ){0,3}off|started|stopped|switched",
    steps.Summary: r"summary|summari[sz]e|report|pdf|print\w*|one.pager|write.up"
    r"|something (to|for) (show|take|bring)",
    steps.Share: r"share|invite|invitation|send|access|let (\w+ ){1,4}(see|read|look)",
    steps.Remind: r"remind|reminder|nudge|ping|alert me|notify|tell me to|let me forget",
    steps.Reminders: r"(stop|pause|resume|restart|cancel|delete|remove|mute|silence|turn|switch|no more)\b.*"
    r"\b(remind\w*|nudg\w*|notifications?|check.ins?)",
}
_ASKS_FOR = {shape: re.compile(rf"\b({words})\b") for shape, words in _CUES.items()}
_CLAUSE_END = re.compile(r"[?!;,]|\.(?!\d)|\b(?:and|but|then)\b")
_ONLY_ASKS = re.compile(
    r"\W*((so|um|uh|ok|okay|hey|juno)\s+)*(how|what|when|which|why|who|where|did|does|have|has|was|were|is|are|should"
    r"|(tell|show|remind) me (how|what|when|which|if|whether)|list|read)\b"
)
_REFUSES = re.compile(r"\b(don'?t|do not|never|not|without|no need to)\s+(\w+\s+){0,3}$")
_DOES_TO_REMINDERS = {  # stopping can't be undone, so "pause" or "turn off for now" never vouches for it
    "stop": re.compile(r"^(?!.*\b(for (now|a|the|\d+)|until|today)\b).*\b(stop|cancel|delete|remove|off|no more)\b"),
    "pause": re.compile(r"\b(pause|mute|silence|stop|off|no more)\b"),
    "resume": re.compile(r"\b(resume|restart|(turn|switch)\b(?!.*\boff\b).*\bon)\b"),
}
_POINTS_AT_ENTRIES = re.compile(r"\b(it|that|this|those|these|them|one|entry|entries|everything|all|logged)\b")
_SPECIALITY = re.compile(r"[a-z]+(ology|ologist|iatry|iatrist)", re.IGNORECASE)
_UNAPPROVED = (steps.Correct, steps.Delete, steps.Remind, steps.Reminders)  # these can act with no yes
_SMALL_WORDS = frozenset({"a", "an", "the", "my", "your", "to", "of", "for", "dr", "doctor"})


def writes(step: Step) -> bool:
    return type(step) in _ASKS_FOR and not (isinstance(step, steps.Reminders) and step.do in ("list", "quiet_hours"))


def asks_for_a_change(words: str) -> bool:
    return any(_kinds_asked_for(words))


class Mandate:
    def __init__(self, words: str, frozen: Frozen, own_terms: tuple[OwnTerm, ...]) -> None:
        self._words = words = words.lower().replace("’", "'")
        self._asked_for = set(_kinds_asked_for(words))
        self._things = set(_things_in(words, own_terms))
        referred_to = self._things or {name for step in frozen.previous for name in _names(step)}  # by "delete those"
        self._stems = _stems(" ".join([words, *referred_to]))
        self._numbers = set(map(float, re.findall(r"\d+(?:\.\d+)?", alpha2digit(words, "en", threshold=0))))

    @property
    def shapes(self) -> list[type[Shape]]:
        """The tools to offer."""
        readers = {*SHAPES} - {*_ASKS_FOR} | {steps.Reminders}
        return [shape for shape in SHAPES if shape in readers | self._asked_for]

    def allows(self, step: Step, *, has_read: bool) -> bool:
        """`has_read` is whether the model had seen a tool's result when it chose this."""
        if not writes(step):
            return True
        if type(step) not in self._asked_for or (has_read and isinstance(step, _UNAPPROVED)):
            return False
        if isinstance(step, steps.Reminders) and not _DOES_TO_REMINDERS[step.do].search(self._words):
            return False
        if self._things and _reaches_any_name(step):
            return False
        if isinstance(step, steps.Query) and _reaches_any_name(step) and not _POINTS_AT_ENTRIES.search(self._words):
            return False  # "remove my sister's access" is not about the latest entry
        if isinstance(step, steps.Summary) and _SPECIALITY.fullmatch(step.with_whom):
            return True  # for "the heart people". It only picks among the patient's own appointments
        return all(map(self._vouches_for, _names(step))) and set(_numbers(step)) <= self._numbers

    def _vouches_for(self, name: str) -> bool:
        return _stems(name) <= self._stems or any(canonical_name(kind, name) in self._things for kind in Kind)


def _kinds_asked_for(words: str) -> Iterator[type[Shape]]:
    """Not "did I delete it?", or "don't share it"."""
    for clause in _CLAUSE_END.split(words):
        if _ONLY_ASKS.match(clause):
            continue
        for shape, cue in _ASKS_FOR.items():
            for found in cue.finditer(clause):
                if found[0] == "let me forget" or not _REFUSES.search(clause[: found.start()]):
                    yield shape


def _things_in(words: str, own_terms: tuple[OwnTerm, ...]) -> Iterator[str]:
    """By their usual names."""
    terms = tag_terms(tokenize(words), own_terms)
    named = (Tag.SYMPTOM, Tag.MEDICATION, Tag.VITAL, Tag.ACTIVITY, Tag.FOOD)
    yield from filter(None, (term.get(tag) for term in terms for tag in named))
    sites, sensations = ({term.get(tag) for term in terms} - {""} for tag in (Tag.SITE, Tag.SENSATION))
    yield from (compose(site, sensation) for site in sites or {""} for sensation in sensations)


def _reaches_any_name(step: Step) -> bool:
    match step:
        case steps.Correct() | steps.Delete():
            return not step.subject.name
        case steps.Reminders(do="stop"):
            return not step.medicine
    return False


def _names(step: Step) -> list[str]:
    names = [getattr(step, field, "") for field in ("name", "medicine", "with_whom", "text")]
    return [name for name in (*names, step.subject.name if isinstance(step, steps.Query) else "") if name]


def _numbers(step: Step) -> list[float]:
    return [
        number for field in ("severity", "value", "doses_left") if (number := getattr(step, field, None)) is not None
    ]


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:STEM] for word in re.findall(r"\w+", text.casefold()) if word not in _SMALL_WORDS}
