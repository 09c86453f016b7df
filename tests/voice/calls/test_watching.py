import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers

from accounts.tokens import revoke_tokens
from symptoms.services import discard_entry
from tests.sharing import share_with
from tests.voice.calls.socket import PATIENCE, token_of
from tests.voice.calls.test_socket import _worker, call, connect  # noqa: F401
from voice.calls import base_session, watching
from voice.memory.forgetting import forget_everything, forget_turn

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def watch(connect, monkeypatch):  # noqa: F811
    monkeypatch.setattr(watching, "POLL", 0.05)

    async def watch(headers=None):
        return await connect(headers, query="?watch=1")

    return watch


@pytest.fixture
async def tabs(connect, watch):  # noqa: F811
    """The tab with the microphone, and one that watches, after a first turn."""
    talking = await connect(query="?sound=off&greeting=off")
    await talking.send(type="text", id="a", text="Headache, six.")
    await talking.until("entry")
    watcher = await watch()
    await watcher.until("snapshot")
    return talking, watcher


async def test_a_watcher_follows_the_call_to_its_end_with_no_nudges_at_all(tabs, patient, monkeypatch):
    async def lost(*_):
        pass

    monkeypatch.setattr(channel_layers["default"], "group_send", lost)
    talking, watcher = tabs
    assert watcher.events[0]["turns"][0]["text"] == "Headache, six."

    await talking.send(type="text", id="b", text="I've got some chest pain.")
    await watcher.until("safety", level="check")  # it doesn't wait for the turn's commit, so it may come first
    await talking.send(type="text", id="c", text="No, same as usual. Nausea is a two.")
    await talking.until("received", id="c")
    await talking.send(type="end")

    assert await watcher.closed() == 1000
    assert "nausea" in [event["entry"]["name"] for event in watcher.events if event["type"] == "entry"]
    captions = [event for event in watcher.events if event["type"] == "transcript"]
    assert [event["id"] for event in captions if event["speaker"] == "patient"] == ["b", "c"]
    assert "I've got some chest pain." in [event["text"] for event in captions]
    assert "juno" in [event["speaker"] for event in captions]
    assert (await patient.calls.aget()).epoch == 1


async def test_a_watcher_can_write_nothing(watch, patient):
    watcher = await watch()
    for frame in ({"type": "text", "id": "a", "text": "Headache, six."}, {"type": "end"}):
        await watcher.send(**frame)
        assert "only watches" in (await watcher.until("error"))["message"]
    await watcher.wire.send_to(bytes_data=bytes(1920))
    await watcher.until("error")

    held = await patient.calls.aget()
    assert (held.epoch, held.connected, held.ended_at, await patient.turns.acount()) == (0, False, None, 0)


async def test_nobody_else_can_watch(watch, patient, stranger, clinician):
    await sync_to_async(share_with)(clinician, patient=patient)
    for headers in ({}, await token_of(stranger), await token_of(clinician)):
        assert await watch(headers) is None


async def test_signing_out_closes_a_watcher(watch, patient, monkeypatch):
    monkeypatch.setattr(base_session, "RECHECK_ACCESS", 0)
    watcher = await watch()
    await watcher.until("snapshot")
    await sync_to_async(revoke_tokens)(user=patient)
    assert await watcher.closed() == 4401


async def test_one_tab_too_many_is_told_so_and_gets_in_once_another_leaves(watch):
    seated = [await watch() for _ in range(watching.MOST_WATCHERS)]
    for watcher in seated:
        await watcher.until("snapshot")
    refused = await watch()
    assert await refused.closed() == 4429
    assert [event["type"] for event in refused.events] == ["error"]

    await seated[0].wire.disconnect(timeout=PATIENCE)
    await (await watch()).until("snapshot")


async def test_an_entry_undone_by_hand_leaves_the_watcher(tabs, patient):
    entry = await patient.entries.aget()
    entry_id = str(entry.pk)
    await sync_to_async(discard_entry)(entry=entry)
    await tabs[1].until("entry_removed", id=entry_id)


async def test_both_tabs_drop_what_is_forgotten_and_go_on(tabs, patient):
    await sync_to_async(forget_turn)(turn=await patient.turns.aget(key="a"))
    for tab in tabs:
        assert (await tab.until("forgotten"))["turns"][0] == {"id": "a", "speaker": "patient", "text": ""}

    talking, watcher = tabs
    await sync_to_async(forget_everything)(owner=patient)
    await watcher.until("forgotten")
    await talking.send(type="text", id="b", text="Nausea, two.")
    await watcher.until("transcript", id="b")
