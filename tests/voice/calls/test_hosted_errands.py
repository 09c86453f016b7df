from tests.voice.calls.hosted import stored, told
from tests.voice.calls.test_hosted import SOON


async def test_gpt_live_is_given_the_read_back_and_then_the_facts(phone, session, patient):
    session.patient_says("I've stopped the ivabradine.", late=SOON)
    await told(session, "I'll mark ivabradine as stopped today. Shall I update your list?", "commentary")
    assert "has not changed" in session.text("thinking")

    session.model_says("I'll mark ivabradine as stopped today. Shall I update your list?", seconds=1.5, late=0)
    await stored(patient.turns.filter(speaker="juno", text__endswith="list?"))
    session.patient_says("Yes.", late=SOON)
    await told(session, "ivabradine is marked as stopped", "thinking")
    assert await stored(patient.courses.values_list("name", flat=True)) == ["ivabradine"]
