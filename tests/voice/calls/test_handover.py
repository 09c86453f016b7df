import asyncio
from contextlib import suppress

import pytest
from asgiref.sync import sync_to_async
from django.db import connections

from voice.calls import handover


@pytest.mark.django_db(transaction=True)
async def test_a_dead_holder_is_not_waited_for_though_the_layer_swallows_the_timeout(patient, monkeypatch):
    asked = []

    class Deaf:
        async def group_send(self, group, message):
            asked.append(message)
            if len(asked) > 1:
                raise ConnectionError
            with suppress(asyncio.CancelledError):
                await asyncio.Event().wait()

    monkeypatch.setattr(handover, "get_channel_layer", Deaf)
    call = await patient.calls.acreate(connected=True)

    await handover.ask_for(call)

    assert asked == [handover.wanted(call)]
    await sync_to_async(connections.close_all)()
