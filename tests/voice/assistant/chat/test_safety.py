import pytest
from django.db import OperationalError
from django.utils import timezone

from voice.assistant.chat import services
from voice.assistant.chat.tasks import sweep_chat
from voice.decisions import safety
from voice.decisions import services as deciding
from voice.decisions.safety import Assessment, Level
from voice.thread.services import commit_turn, start_call
from voice.thread.utterances import PatientTurn

EMERGENCY = "I have crushing chest pain spreading to my arm"
FAINTED = "I just fainted"
QUESTION = safety.check_question("faint")


def alerts(writer):
    return list(writer.patient.alerts.values_list("concern", flat=True))


def test_guidance_needs_no_queue_and_keeps_the_last_word(writer):
    writer.posts(EMERGENCY, id="a")
    writer.posts(EMERGENCY, id="a")
    at_once = [message["text"] for message in writer.thread]
    writer.waits()

    assert at_once == [EMERGENCY, safety.guidance("chest_pain", "US").text]
    assert [message["text"] for message in writer.thread] == at_once
    assert alerts(writer) == ["chest_pain"]
    assert writer.journal


def test_after_guidance_small_talk_gets_the_reminder_until_they_move_on(writer):
    writer.sends(EMERGENCY)

    assert writer.sends("okay") == safety.reminder("chest_pain", "US").text
    writer.sends("I slept seven hours")
    assert "911" not in writer.sends("thanks")


@pytest.mark.parametrize("answer", ["Yes", "Not sure"])
def test_anything_but_a_no_to_a_safety_question_gets_guidance(writer, answer):
    assert writer.sends(FAINTED) == QUESTION
    assert alerts(writer) == []

    assert writer.sends(answer) == safety.guidance("faint", "US").text
    assert alerts(writer) == ["faint"]


def test_a_usual_faint_is_let_be_but_another_is_not(writer):
    writer.sends(FAINTED)

    assert writer.sends("No, same as usual").startswith(safety.after_usual("faint", "US").text)
    assert alerts(writer) == []
    assert writer.sends("I just fainted again") == safety.guidance("faint", "US").text


def test_no_answer_gets_guidance_once(writer, time_machine):
    time_machine.move_to(timezone.now())
    writer.sends(FAINTED)
    time_machine.shift(50)
    sweep_chat()
    assert alerts(writer) == []

    time_machine.shift(20)
    sweep_chat()
    sweep_chat()

    assert [message["safety"] for message in writer.thread] == ["check", "check", "emergency"]
    assert alerts(writer) == ["faint"]


def test_someone_who_went_on_to_talk_in_a_call_is_not_silent(writer, patient, time_machine):
    time_machine.move_to(timezone.now())
    writer.sends(FAINTED)
    commit_turn(call=start_call(owner=patient), said=PatientTurn(key="1", text="I'm fine"), spoken_at=timezone.now())
    time_machine.shift(70)
    sweep_chat()

    assert alerts(writer) == []


def test_a_danger_that_only_a_model_noticed_gets_guidance(writer, monkeypatch):
    monkeypatch.setattr(deciding, "raised", lambda *_, **__: Assessment(Level.EMERGENCY, "stroke"))

    assert writer.sends("headache 6") == safety.guidance("stroke", "US").text
    assert alerts(writer) == ["stroke"]


def test_advice_on_a_dose_is_declined(writer):
    asked = "Should I double my midodrine?"

    assert writer.sends(asked) == safety.declined(asked)


def test_a_message_that_cannot_be_taken_still_gets_guidance(writer, monkeypatch):
    def full(**_):
        raise OperationalError

    too_long = writer.posts(f"{EMERGENCY}. {'It is bad. ' * 500}")
    monkeypatch.setattr(services, "post_message", full)
    unsaved = writer.posts(EMERGENCY)

    assert (too_long.status_code, unsaved.status_code) == (400, 503)
    assert too_long.json()["safety"] == unsaved.json()["safety"]
    assert unsaved.json()["safety"]["lines"][0]["number"] == "911"
