"""Judges a patient's words on this machine: phrases first, then likeness to example lines."""

from symptoms.language import reader
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.judging.coverage import beats_covered
from voice.calls.rehearsal.judging.likeness import resembled
from voice.calls.rehearsal.judging.rules import plain, rules_excused, rules_met
from voice.calls.rehearsal.scene import Scene, Topic
from voice.engines.speech.pronunciation import sentences

LONGEST_ASIDE = 24  # words; a longer turn is for the doctor unless a phrase says otherwise
LONGEST_CHOICE = 12  # words, in reply to "more practice, or finish?"
_TOPICS = frozenset(Topic)
_STORY = _TOPICS - {Topic.QUESTION}  # which, unlike a question, is told only to the doctor
_ASIDES = frozenset({"juno", "room"})


def warm_up() -> None:
    """Loads the models, so that the first turn doesn't wait."""
    reader.warm_up()
    resembled("hello", met=set())


def judge(text: str, *, asked: str, scene: Scene, final: bool) -> Judgement:
    """`text` is the turn so far, and `asked` the last line that a voice spoke."""
    if not (words := plain(text)):
        return Judgement()
    prompted = rules_met(plain(_question_in(asked)))
    met = rules_met(words, final=final)
    if len(words.split()) > LONGEST_CHOICE or met & {"calls_doctor", *_STORY}:
        prompted.discard("offers_to_finish")  # "I can't finish a shift" is no answer to it
    if "offers_to_finish" in prompted:
        met |= {choice for choice in ("end", "go_on") if f"chooses_{choice}" in met}
    found = met | _guesses(words, met=met, prompted=prompted, final=final)

    wants_to_end = final and "end" in found and "go_on" not in met
    stop = "stop" in found and not wants_to_end
    distress = "distress" in found
    to_juno = "calls_juno" in found or ("juno" in found and not met & {"calls_doctor", "room"})
    to_the_room = "room" in found and not (to_juno or "calls_doctor" in found)
    in_the_scene = not (to_juno or to_the_room or stop or distress or wants_to_end)
    return Judgement(
        to_juno=to_juno,
        to_the_room=to_the_room,
        distress=distress,
        stop=stop,
        wants_to_end=wants_to_end,
        wants_to_go_on="go_on" in found and not (stop or distress or wants_to_end or to_the_room),
        covers=beats_covered(words, found=found, prompted=prompted, scene=scene) if in_the_scene else frozenset(),
    )


def _question_in(line: str) -> str:
    """Without the doctor's reaction to the last answer, which is about another beat."""
    return " ".join(sentence for sentence in sentences(line) if sentence.endswith("?")) or line


def _guesses(words: str, *, met: set[str], prompted: set[str], final: bool) -> set[str]:
    """What the likeness adds. It may take the floor from the doctor only where the phrases see no reason against."""
    guesses = resembled(words, met=met) - rules_excused(words, final=final)
    if Topic.QUESTION in met:
        guesses -= _STORY  # to ask about a medicine is not to tell of it
    for_the_doctor = "calls_doctor" in met or met & _STORY
    # Half a sentence is like too many things.
    if not final or for_the_doctor or len(words.split()) > LONGEST_ASIDE:
        return guesses & _TOPICS
    if "offers_to_finish" not in prompted:
        guesses -= {"end"}  # it can't be undone, so unprompted it takes a phrase
    if met & {"end", "go_on"}:
        guesses -= {"stop", "end", "go_on", "distress"}
    return guesses - _ASIDES if met & _ASIDES else guesses
