import asyncio
import json
from dataclasses import replace

import pytest

from tests.loopback.chat import COMPLETION_TOKENS, DROP, HANG, PROMPT_TOKENS, Chat, Refuse
from tests.loopback.server import serving
from tests.voice.calls.rehearsal.script.scenes import answer, beat, scene, script
from tests.voice.engines.chat.listener import PATIENCE, endpoint
from voice.calls.rehearsal.cues import Cue, Purpose, Spoken
from voice.calls.rehearsal.scene import Role
from voice.calls.rehearsal.script import chat as chat_module
from voice.calls.rehearsal.script.chat import ChatDoctor
from voice.engines.endpoints import Access
from voice.engines.speech.pronunciation import sentences

CUE = answer("About six months.", "duration")
REPLY = ["Half a year is a long time.", "What does it stop you doing?"]


class Surgery:
    def __init__(self, chat, url):
        self.chat, self.records = chat, []
        self.access = Access(chat_primary=endpoint(url, "first"), first_words_seconds=PATIENCE)
        self.doctor = ChatDoctor(scene(), script(), self._access, self._keep)

    async def says(self, cue=CUE, history=()):
        said = [sentence async for sentence in self.doctor.lines_for(cue, history)]
        await asyncio.sleep(0)  # records are kept in the background
        return said

    @property
    def faults(self):
        return [record.fault.code for record in self.records if record.fault]

    async def _access(self):
        return self.access

    async def _keep(self, record):
        self.records.append(record)


def phrasebooks(cue=CUE):
    return sentences(script().line_for(cue))


@pytest.fixture
async def surgery():
    chat = Chat()
    with serving(chat) as url:
        surgery = Surgery(chat, url)
        yield surgery
        await surgery.doctor.close()
    assert chat.violations == []


async def test_the_model_goes_on_from_a_lead_that_waited_for_nothing(surgery):
    surgery.chat.answers("first", "<think>Hm.</think>Half a year is a long", " time. What does it stop you doing?")
    lines = surgery.doctor.lines_for(CUE, ())
    assert await anext(lines) == phrasebooks()[0]
    assert surgery.chat.requests == []
    assert [line async for line in lines] == REPLY


async def test_the_model_is_told_only_what_was_said_to_the_doctor(surgery):
    surgery.chat.answers("first", " ".join(REPLY))
    history = [
        Spoken("1", Role.PATIENT, "I get dizzy."),
        Spoken("2", Role.PATIENT, "Juno, a secret.", aside=True),
        Spoken("3", Role.JUNO, "Another secret."),
    ]
    await surgery.says(replace(CUE, beat=beat("question", hint="A secret.", terms=("secret",))), history)
    (request,) = surgery.chat.requests
    assert request.data["conversation"] == [{"speaker": "patient", "text": "I get dizzy."}]
    assert "secret" not in json.dumps(request.body)


@pytest.mark.parametrize(
    ("steps", "faults"),
    [
        (["That sounds like POTS. What does it stop you doing?"], []),
        (["Have you tried midodrine?"], []),
        (["That is a long time."], []),
        (["That is a long time. ", DROP], ["connection_failed"]),
        ([Refuse(429)], ["rate_limit_exceeded"]),
    ],
)
async def test_the_phrasebook_stands_in_for_a_bad_reply(surgery, steps, faults):
    surgery.chat.answers("first", *steps)
    assert await surgery.says() == phrasebooks()
    assert surgery.faults == faults


async def test_the_phrasebook_stands_in_for_a_slow_model(surgery, monkeypatch):
    monkeypatch.setattr(chat_module, "LEAD_SECONDS", 0)
    surgery.access = replace(surgery.access, first_words_seconds=0.05)
    surgery.chat.answers("first", HANG)
    assert await surgery.says() == phrasebooks()
    assert surgery.faults == ["timeout"]


async def test_the_fallback_model_is_tried_next(surgery):
    surgery.access = replace(surgery.access, chat_fallback=replace(surgery.access.chat_primary, model="second"))
    surgery.chat.answers("first", Refuse(500))
    surgery.chat.answers("second", " ".join(REPLY))
    assert (await surgery.says())[1:] == REPLY


async def test_each_request_is_recorded_with_its_tokens_and_no_words(surgery, monkeypatch):
    monkeypatch.setattr(chat_module, "USAGE_WAIT", PATIENCE)
    surgery.access = replace(surgery.access, chat_fallback=replace(surgery.access.chat_primary, model="second"))
    surgery.chat.answers("first", "That sounds like POTS. Since when?")
    surgery.chat.answers("second", " ".join(REPLY))
    await surgery.says()

    assert [(each.role, each.result, each.reason) for each in surgery.records] == [
        ("primary", "rejected", "out_of_role"),
        ("fallback", "completed", ""),
    ]
    kept = {(each.input_tokens, each.output_tokens, each.text) for each in surgery.records}
    assert kept == {(PROMPT_TOKENS, COMPLETION_TOKENS, "")}


async def test_nothing_is_sent_without_consent_or_for_junos_lines(surgery):
    await surgery.says(Cue(role=Role.JUNO, purpose=Purpose.COMFORT, words="I can't do this."))
    surgery.access = Access()
    assert (await surgery.says())[-1].endswith("?")
    assert surgery.chat.requests == []
