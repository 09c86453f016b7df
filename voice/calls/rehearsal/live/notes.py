"""What each of the two sessions is told. A patient's words are always quoted, and never in an instruction."""

from collections.abc import Iterable
from importlib.resources import files

import yaml
from openai.types.live import ClientEventParam, DecisionTriggerParam, InitialItemParam, SessionConfigParam

from voice.assistant.redaction import for_a_model
from voice.calls.rehearsal.cues import Cue, Purpose, Spoken
from voice.calls.rehearsal.judging.questions import for_decisions
from voice.calls.rehearsal.scene import Role, Scene
from voice.engines.endpoints import Access, Endpoint
from voice.engines.live.manner import manner_of
from voice.engines.live.notes import QUOTE_BYTES, as_data, config_with
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.delivery import Delivery

PROMPT = files(__package__).joinpath("prompt.md").read_text(encoding="utf-8")
MESSAGES = yaml.safe_load(files(__package__).joinpath("messages.yaml").read_text(encoding="utf-8"))

# So that the scene fits in a session's `input`, and a cue in one append.
MOST_BEATS, LABEL_BYTES, HINT_BYTES = 12, 160, 320

MUTE: ClientEventParam = {"type": "session.input_audio.mute"}
UNMUTE: ClientEventParam = {"type": "session.input_audio.unmute"}
NO_TRIGGERS: ClientEventParam = {"type": "session.update", "session": {"triggers": []}}


def session_config(
    role: Role, scene: Scene, endpoint: Endpoint, access: Access, delivery: Delivery
) -> SessionConfigParam:
    part = scene.juno if role == Role.JUNO else scene.doctor
    instructions = PROMPT.format(
        role=role,
        part=part.prompt,
        description=part.description,
        manner=manner_of(Voice(pace=part.pace), delivery),
        delegation=MESSAGES["delegation"][role],
    )
    speaker = {"id": part.live_voice} if part.live_voice.startswith("voice_") else part.live_voice
    config = config_with(endpoint.model, instructions, _scene_for(role, scene), access.safety_identifier, speaker)
    if access.openai:
        config["triggers"] = [_trigger(scene)]
    return config


def instruction(key: str) -> ClientEventParam:
    return {"type": "session.instructions.append", "content": MESSAGES["instructions"][key], "delegation_id": None}


def thinking(key: str, *, quoted: str = "", facts: str = "", delegation: str | None = None) -> ClientEventParam:
    content = MESSAGES["thinking"][key].format(quoted=_quoted(quoted), facts=facts)
    return {"type": "session.thinking.append", "content": content, "delegation_id": delegation}


def missed(lines: Iterable[Spoken]) -> list[ClientEventParam]:
    return [thinking("missed", facts=f"{MESSAGES['speakers'][line.role]}: {_quoted(line.text)}") for line in lines]


def decision_item(line: Spoken) -> ClientEventParam:
    """Decisions reads a session's own transcript, and of anything else only these."""
    text = for_a_model(line.text, limit=QUOTE_BYTES)
    if line.role == Role.PATIENT:
        return {"type": "decision.item.create", "item": {"role": "user", "content": text}}
    said = f"{MESSAGES['speakers'][line.role]}: {text}"
    return {"type": "decision.item.create", "item": {"role": "assistant", "content": said}}


def commentary(cue: Cue, *, again: bool, delegation: str | None) -> ClientEventParam:
    words = MESSAGES["cue"]
    parts = [words["again"]] if again else [words["opening"], words["purposes"][cue.purpose], *_particulars(cue)]
    return {"type": "session.commentary.append", "content": " ".join(parts), "delegation_id": delegation}


def _particulars(cue: Cue) -> list[str]:
    """Nothing from the journal is ever given to the doctor."""
    words, beat = MESSAGES["cue"], cue.beat
    if cue.role == Role.DOCTOR:
        if not beat or beat.owner == Role.DOCTOR:
            return []
        return [words["beat"][cue.role].format(topic=MESSAGES["topics"][beat.topic])]
    if cue.fact:
        return [words["fact"].format(quoted=_quoted(cue.fact))]
    if not beat or cue.purpose not in (Purpose.COACH, Purpose.NUDGE):
        return []
    topic, label = MESSAGES["topics"][beat.topic], _quoted(beat.label, LABEL_BYTES)
    hint = [words["hint"].format(quoted=_quoted(beat.hint, HINT_BYTES))] if beat.hint else []
    return [words["beat"][cue.role].format(topic=topic, quoted=label), *hint]


def _scene_for(role: Role, scene: Scene) -> list[InitialItemParam]:
    words = MESSAGES["scene"][role]
    if role == Role.DOCTOR:
        text = words.format(topics="; ".join(dict.fromkeys(MESSAGES["topics"][beat.topic] for beat in scene.beats)))
        return [{"role": "developer", "content": [{"type": "input_text", "text": text}]}]
    beats = [
        words.format(label=_quoted(beat.label, LABEL_BYTES), hint=_quoted(beat.hint, HINT_BYTES))
        for beat in scene.beats[:MOST_BEATS]
    ]
    return [{"role": "user", "content": [{"type": "input_text", "text": "\n".join(beats)}]}]


def _trigger(scene: Scene) -> DecisionTriggerParam:
    questions = for_decisions(scene)
    return {"type": "decisions", "event_type": "session.input_transcript.delta", "decisions": {"questions": questions}}


def _quoted(text: str, most: int = QUOTE_BYTES) -> str:
    return as_data(for_a_model(text, limit=2 * most), most)
