"""What Juno says next, as keys of the phrasebook."""

from voice.calls.rehearsal.cues import Cue, Purpose
from voice.calls.rehearsal.scene import Beat, Manner, Topic
from voice.calls.rehearsal.script import noticing

FACT, HINT = "fact", "hint"  # the cue's own words, which are said as they are

_FIXED = {
    Purpose.PAUSE: ["lead.pause", "choice"],
    Purpose.COMFORT: ["lead.comfort", "comfort", "choice"],
    Purpose.VOICE_FAILED: ["lead.failed", "failed"],
    Purpose.WRAP_UP: ["lead.wrap_up", "wrap_up"],
}


def plan(cue: Cue, manner: Manner) -> list[str]:
    if cue.purpose in _FIXED:
        return _FIXED[cue.purpose]
    if cue.purpose == Purpose.SET_SCENE:
        return ["lead.scene", f"scene.{manner}", "scene.rules"]
    if cue.purpose == Purpose.NUDGE:
        return ["lead.nudge", *_suggest(cue.beat)]
    return ["lead.fact", FACT] if cue.fact else _help(cue)


def _help(cue: Cue) -> list[str]:
    match noticing.sign("help", cue.words):
        case "advice" | "pushback" as wanted:
            return ["lead.plain", f"help.{wanted}"]
        case "repeat" if cue.beat:
            return ["lead.plain", f"wanted.{cue.beat.topic}"]
        case "praise":
            return ["lead.praise", _suggest(cue.beat)[0]]
        case "nerves":
            return ["lead.nerves", "help.nerves", _suggest(cue.beat)[0]]
    return ["lead.coach" if cue.beat else "lead.plain", *_suggest(cue.beat)]


def _suggest(beat: Beat | None) -> list[str]:
    if beat is None:
        return ["point.done"]
    if beat.topic == Topic.QUESTION and beat.hint:
        return [HINT]
    return [f"point.{beat.topic}", HINT if beat.hint else f"example.{beat.topic}"]
