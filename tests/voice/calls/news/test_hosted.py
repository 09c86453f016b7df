"""The assistant behind GPT-Live, through the real consumer."""

import pytest
from asgiref.sync import sync_to_async

from tests.loopback.live import eventually
from tests.voice.calls.hosted import stored, told
from tests.voice.calls.news.test_asking import DELETE, presses
from tests.voice.calls.news.test_telling import QUESTION
from tests.voice.calls.test_hosted import SOON
from voice.assistant.jobs.lines import DECLINED, GO_AHEAD
from voice.calls.news import herald
from voice.engines.live import delegations, output


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(output, "GAP", 0.4)
    monkeypatch.setattr(delegations, "LAST_FRAGMENTS", 0.1)
    monkeypatch.setattr(herald, "GAP", 0.1)


def words_of(patient):
    return patient.announcements.values_list("turn__text", flat=True)


async def test_a_delegated_request_is_answered_silently_and_then_in_the_assistants_words(phone, session, patient):
    session.patient_says([QUESTION], late=SOON)
    [answer] = await stored(words_of(patient))
    await told(session, answer, "commentary")

    session.delegates("d1")
    [to_the_delegation] = await eventually(lambda: session.answers_to("d1"))
    assert to_the_delegation["type"] == "session.thinking.append"
    assert session.text().count(answer) == 1
    assert "Nothing was saved" not in session.text("commentary")


async def test_an_approval_that_the_model_rewords_is_read_locally_and_its_button_acknowledged(
    hosted_call, headaches, phone, session, patient
):
    await phone.types(DELETE)
    [question] = await stored(words_of(patient))
    await told(session, f'word for word, and nothing after it: "{question}"', "commentary")
    session.model_says([" Tidy those up?"], late=0)
    await phone.reads(GO_AHEAD)
    await told(session, "in another voice", "thinking")

    await sync_to_async(presses)(patient, yes=False)
    await told(session, DECLINED, "commentary")
    assert "They pressed a button" in session.text("thinking")
    assert session.text("commentary").count(GO_AHEAD) == 1


async def test_a_yes_counts_once_the_model_has_said_every_word(hosted_call, headaches, phone, session, patient):
    await phone.types(DELETE)
    [question] = await stored(words_of(patient))
    await told(session, question, "commentary")
    session.model_says([f" {question}"], late=0)
    await stored(hosted_call.turns.filter(question_json__topic="approval"))
    assert "another voice" not in session.text()

    session.patient_says(["Yes."], late=SOON)
    await phone.sees("entry_removed")
    assert not await patient.entries.aexists()
