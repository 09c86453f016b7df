from tests.voice.conversation import Conversation
from voice.calls import effects, events, limits


def test_juno_greets_a_new_call_and_not_a_resumed_one(patient):
    assert Conversation(patient, greet=True).listens()
    assert not Conversation(patient, greet=False).listens()


def test_a_slow_decider_adds_no_silence_and_nothing_is_named_before_it_is_saved(caller):
    caller.decider_is_up = False
    caller.types("Headache, six.")
    caller.pauses(0.3)
    assert len(caller.planned) == 1
    assert "headache" not in caller.listens().lower()

    caller.decider_catches_up()
    assert "headache at 6" in caller.listens()


def test_a_turn_that_could_not_be_committed_is_not_acknowledged_and_can_be_sent_again(caller):
    caller.database_is_up = False
    caller.types("Headache, six.", key="a")
    caller.pauses(2)
    assert caller.of(effects.ShowError) == [effects.ShowError("Not saved.", "a")]
    assert caller.of(effects.Acknowledge) == [] and caller.planned == []

    caller.database_is_up = True
    caller.types("Headache, six.", key="a")
    assert "headache" in caller.listens()


def test_resending_a_typed_turn_is_acknowledged_and_changes_nothing(caller):
    caller.types("Headache, six.", key="a")
    caller.pauses(0.5)
    caller.types("Headache, six.", key="a")
    caller.listens()
    assert len(caller.of(effects.Acknowledge)) == 2
    assert caller.journal == [("headache", 6)]
    assert caller.heard == caller.planned and len(caller.heard) == 1


def test_a_typed_answer_need_not_wait_for_the_question_to_be_spoken(caller):
    caller.types("I have a headache.")
    caller.pauses(0.1)
    caller.types("6")
    assert caller.journal == [("headache", 6)]


def test_stop_cuts_the_reply_and_it_ends_with_a_final_caption(caller):
    caller.types("Headache six, nausea four, and I slept five hours.")
    caller.pauses(1)
    caller.happens(events.StopPressed())
    caller.pauses(5)
    [planned], [heard] = caller.planned, caller.heard
    assert planned.startswith(heard) and len(heard.split()) == 3


def test_a_reply_that_the_page_never_played_stays_out_of_history(caller):
    caller.happens(events.Played(0))
    caller.speaker_works = False
    caller.types("Thanks.")
    caller.listens()
    assert caller.history == [("patient", "Thanks.")]


def test_with_the_sound_off_replies_come_whole_and_at_once(patient):
    caller = Conversation(patient, sound=False)
    caller.types("Headache, six.")
    assert caller.heard == caller.planned != []


def test_an_overlong_message_is_refused_by_its_id(caller):
    caller.types("a" * (limits.MAX_TYPED_CHARACTERS + 1), key="long")
    [error] = caller.of(effects.ShowError)
    assert error.key == "long" and "5,000" in error.message
    assert caller.history == []


def test_two_turns_a_second_are_fine_and_a_flood_is_refused(patient):
    caller = Conversation(patient, sound=False)
    for _ in range(10):
        caller.types("Hello.")
    for _ in range(40):
        caller.pauses(0.5)
        caller.types("Hello.")
    assert caller.of(effects.ShowError) == []

    for _ in range(30):
        caller.types("Hello.")
    assert "too many" in caller.of(effects.ShowError)[0].message


def test_a_forgotten_call_ends(caller):
    caller.now += 599
    caller.pauses(0.5)
    assert not caller.ended
    caller.pauses(1)
    assert caller.ended


def test_a_spoken_turn_that_could_not_be_saved_is_told_so_aloud(caller):
    caller.database_is_up = False
    assert "couldn't save" in caller.tells("Headache, six.")
