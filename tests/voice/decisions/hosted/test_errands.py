"""Requests are read here, from the patient's own words, whatever a model makes of the turn."""

from tests.loopback.decisions import proposal
from tests.voice.decisions.hosted.test_entries import finds

GONE_UP = "I've gone up to 5 mg of midodrine"


def test_a_model_cannot_turn_a_change_into_a_dose_but_sees_it_for_danger(speaker, model):
    finds(model, proposal("medication", "midodrine", GONE_UP, value=5))
    turn = speaker.says(f"{GONE_UP}. My headache is a six.")
    assert (speaker.journal, turn.decided_by) == ([("headache", 6)], "hosted")
    assert GONE_UP[5:] in str(model.decisions.requests)

    speaker.hears(f"{turn.outcome.errands.proposal.statement} Shall I update your list?")
    speaker.says("Yes.")
    assert (speaker.journal, speaker.user.courses.get(stopped_on=None).value) == ([("headache", 6)], 5)


def test_a_yes_counts_only_after_the_voice_model_has_said_the_whole_change(speaker, model):
    speaker.says(GONE_UP)
    speaker.hears("I'll change midodrine to fifty milligrams. Shall I update your list?")
    speaker.says("Yes.")
    speaker.hears("I'll change midodrine to five milligrams. Shall I update your list? And did you sleep?")
    speaker.says("Yes.")
    assert not speaker.user.courses.exists()

    speaker.hears("Okay. I'll change midodrine to five milligrams.")
    speaker.hears("Shall I update your list?")
    speaker.says("Yes.")
    assert speaker.user.courses.get(stopped_on=None).value == 5
