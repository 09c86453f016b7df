"""What the phrasebook's doctor says next. It knows only what it has been told in the scene, and never the journal."""

from voice.calls.rehearsal.cues import Cue, Purpose
from voice.calls.rehearsal.scene import Beat, Topic
from voice.calls.rehearsal.script import noticing

_DETAILS = {Topic.PROBLEM: "symptom", Topic.DURATION: "length", Topic.EFFECT: "life", Topic.MEDICINES: "medicine"}
# After these, pressing for an answer would be unfair: the patient hasn't yet tried to give one.
_NO_ANSWER_MISSED = {"lead.go_on", "lead.greeting", "lead.repeat", "lead.pushback"}


class Doctor:
    """Chooses keys of the phrasebook, and keeps the `values` that fill them in."""

    def __init__(self) -> None:
        self.values = {"problem": "this"}
        self._asked: set[Topic] = set()
        self._symptoms: set[str] = set()

    def plan(self, cue: Cue) -> list[str]:
        if cue.purpose == Purpose.OPEN:
            return ["lead.open", "welcome", self._ask(cue.beat, afresh=True) if cue.beat else "ask.problem"]
        if cue.purpose == Purpose.CLOSE:
            return [*(self._react(cue) if cue.words else ["lead.heard"]), "close"]
        reaction = self._react(cue) if cue.words and cue.purpose == Purpose.ANSWER else ["lead.go_on"]
        return [*reaction, self._ask(cue.beat, afresh=cue.attempt > 1 or reaction[0] in _NO_ANSWER_MISSED)]

    def _ask(self, beat: Beat | None, *, afresh: bool) -> str:
        if beat is None:
            return "ask.anything"
        key = f"{'again' if beat.topic in self._asked and not afresh else 'ask'}.{beat.topic}"
        self._asked.add(beat.topic)
        return key

    def _react(self, cue: Cue) -> list[str]:
        topics = {beat.topic for beat in cue.covered}
        is_new = self._take_in(cue.words, topics)
        move = noticing.sign("move", cue.words)
        if move == "pushback":
            return ["lead.pushback", move]
        if move in ("repeat", "greeting") and not topics:
            return [f"lead.{move}"]
        if _is_a_question(cue):
            return ["lead.question", f"answer.{_subject_of(cue.words)}"]
        if topics == {Topic.QUESTION}:
            return ["lead.heard", "no_questions"]
        if move == "playing_down":
            return ["lead.missed", move]
        if told := [topic for topic in _DETAILS if topic in topics]:
            return ["lead.heard", self._heard(told[-1], cue.words)]
        if move == "unsure":
            return ["lead.unsure", move]
        return ["lead.heard", "also"] if is_new else ["lead.missed"]

    def _take_in(self, words: str, topics: set[Topic]) -> bool:
        """Whether they named a further symptom."""
        symptom = noticing.symptom(words)
        self.values |= {
            "symptom": symptom,
            "rating": noticing.rating(words),
            "length": noticing.length_of_time(words),
            "life": noticing.sign("life", words),
            "medicine": noticing.medicine(words),
        }
        if not symptom or symptom in self._symptoms:
            return False
        if Topic.PROBLEM in topics:
            self.values["problem"] = f"the {symptom}"
        self._symptoms.add(symptom)
        return len(self._symptoms) > 1

    def _heard(self, topic: Topic, words: str) -> str:
        if topic == Topic.PROBLEM and self.values["rating"]:
            return "heard.problem.rated"
        if topic == Topic.MEDICINES and (how_it_went := noticing.sign("medicines", words)):
            return f"heard.medicines.{how_it_went}"
        return f"heard.{topic}.named" if self.values[_DETAILS[topic]] else f"heard.{topic}"


def _is_a_question(cue: Cue) -> bool:
    """Not every question mark makes one: "about six months?" is an answer."""
    if questions := [beat for beat in cue.covered if beat.topic == Topic.QUESTION]:
        return bool(questions[0].terms) or noticing.asks(cue.words)
    return noticing.asks(cue.words) and not cue.covered


def _subject_of(question: str) -> str:
    subject = noticing.sign("question", question)
    return "treatment" if subject in ("", "cause") and noticing.medicine(question) else subject or "other"
