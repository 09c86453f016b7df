"""A chat model under a call's settings, through the real socket."""

from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from tests.voice.calls.test_socket import _worker, call, connect  # noqa: F401 (fixtures)
from tests.voice.engines.chat.test_in_calls import _configured, consent, reply_to  # noqa: F401 (fixtures)
from voice.engines.chat.script import PROMPT
from voice.studies.experiments.models import Layer

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("consent")]


@pytest.fixture
def reply_under(connect, log):  # noqa: F811
    async def reply_under(**values):
        await sync_to_async(log)("headache", at=timezone.now() - timedelta(days=1), severity=8)
        await Layer.objects.acreate(settings_json=values)
        socket = await connect()
        await socket.until("transcript", speaker="juno", final=True)
        return await reply_to(socket, "My headache is a six")

    return reply_under


async def test_a_model_is_given_the_style_after_all_of_its_rules(chat, reply_under):
    assert (await reply_under(style="tender")).endswith("?")
    [request] = chat.requests
    assert request.body["messages"][0]["content"].startswith(f"{PROMPT}\nIn this call, be gentle")
    assert request.data["history"]


async def test_a_model_has_nothing_to_compare_with_and_no_question_follows_it(chat, reply_under):
    assert await reply_under(tools=[], follow_ups="none") == "The primary has that."
    [request] = chat.requests
    assert (request.data["history"], "8" in request.data["convey"]) == ([], False)


async def test_brief_replies_need_no_model(chat, reply_under):
    assert "headache at 6" in await reply_under(brief=True)
    assert chat.requests == []
