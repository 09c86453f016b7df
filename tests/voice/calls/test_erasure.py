from asgiref.sync import sync_to_async

from accounts.erasure.services import erase
from tests.accounts.erasure.everything import rows_about
from tests.loopback.live import eventually
from voice.calls.protocol import Close


async def test_erasure_ends_a_running_call_and_closes_its_providers_session(phone, session, hosted_call):
    await phone.types("My headache is a six.")
    await phone.logs("headache")

    await sync_to_async(erase)(person=hosted_call.owner)

    assert await eventually(lambda: phone.socket.close_code) == Close.SIGNED_OUT
    assert await eventually(lambda: session.ended) == "close_requested"
    await phone.leave()
    assert not any((await sync_to_async(rows_about)(hosted_call.owner)).values())
