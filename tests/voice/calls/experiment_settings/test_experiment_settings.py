"""What each setting changes for a patient, and what none of them may."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import OperationalError
from django.utils import timezone

from symptoms.language.reports import Kind
from tests.voice.conversation import RECOGNITION, START, STEP, Conversation
from voice.calls import effects
from voice.calls.manner.services import choose_voice
from voice.engines.dialogue.phrasebook import lines
from voice.studies.experiments.models import Layer
from voice.thread.call_settings import CallSettings
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.delivery import Delivery
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import promote

STORY = "My headache is a six and it has been there ever since I got out of bed."
SPARE = {"style": "plain", "brief": True, "pace": 1.3, "backchannels": "never", "patience": 0.75}
SPARE |= {"follow_ups": "none", "adaptation": False, "tools": ()}
LAVISH = {"style": "tender", "brief": False, "pace": 0.7, "backchannels": "often", "patience": 2}
LAVISH |= {"follow_ups": "fewer", "adaptation": True}


def says_one_of(reply, key):
    return any(line in reply for line in lines()[key])


def pace(caller):
    return pytest.approx(caller.delivery.of(caller.voice).pace)


def wait_after(caller, text):
    """Seconds from their last sound to the end of the turn."""
    turns = len(caller.of(effects.Commit))
    caller.says(text)
    silent_since = caller.now - RECOGNITION
    while len(caller.of(effects.Commit)) == turns:
        caller.pauses(STEP)
    return pytest.approx(caller.now - silent_since, abs=2 * STEP)


def saves(patient, **choices):
    choose_voice(patient=patient, **{"profile": None, "speed": 100, "volume": 0, "adapts": True} | choices)


@pytest.fixture
def john(db):
    return VoiceProfile.objects.create(name="John", local_voice="en_US-john-medium", pace=0.9)


@pytest.fixture
def crash_day(log):
    log("crash", crash=True, at=timezone.now())
    promote(profile=VoiceProfile.objects.create(name="Soft", description="Soft"), occasion="exhausted", by=None)


# Each setting


def test_a_voice_profile_is_heard_and_recorded_and_one_that_is_gone_gives_the_default(calls, john):
    caller = calls(voice_profile=john.pk)
    assert (caller.voice, caller.user.calls.get().voice_profile) == (john.voice, john)
    assert calls(voice_profile=uuid4()).voice.local == Voice.local


def test_pace_takes_the_place_of_the_profiles(calls, john):
    assert pace(calls(voice_profile=john.pk, pace=1.2)) == 1.2


@pytest.mark.parametrize(
    ("style", "severity", "sympathy"), [(None, 6, False), ("tender", 6, True), (None, 9, True), ("plain", 9, False)]
)
def test_style_sets_when_juno_sympathises(calls, style, severity, sympathy):
    assert says_one_of(calls(style=style).tells(f"My headache is a {severity}."), "sympathy") == sympathy


@pytest.mark.parametrize("backchannels", [None, "often"])
def test_backchannels_show_that_a_story_was_followed(calls, backchannels):
    assert says_one_of(calls(backchannels=backchannels).tells(STORY), "following") == bool(backchannels)


def test_brief_replies_last_until_the_patient_asks_for_more(calls):
    caller = calls(brief=True)
    assert caller.tells("I have a headache.") in ("Saved headache.", "Okay, headache.")
    caller.tells("You can say more.")
    assert "nausea" in caller.tells("I have nausea.").rpartition(". ")[2]


@pytest.mark.parametrize(("patience", "finished", "unfinished"), [(None, 0.4, 4), (2, 1, 8), (0.75, 0.4, 3.5)])
def test_patience_stretches_the_wait_but_always_leaves_time_to_find_a_word(calls, patience, finished, unfinished):
    assert wait_after(calls(patience=patience), "My headache is a six.") == finished
    assert wait_after(calls(patience=patience), "My nausea is about a") == unfinished


@pytest.mark.parametrize(
    ("follow_ups", "asked"),
    [("usual", ["severity", "dose"]), ("fewer", ["severity", "anything_else"]), ("none", [])],
)
def test_follow_ups_are_limited_even_through_a_reconnect(calls, follow_ups, asked):
    caller = calls(follow_ups=follow_ups)
    caller.tells("I have a headache.")
    caller.reconnects()
    caller.tells("I took some ibuprofen.")
    assert [turn.question.topic for turn in caller.call.turns.all() if turn.question] == asked


@pytest.mark.parametrize(("adaptation", "speed"), [(None, 0.97), (True, 0.97), (False, 1)])
def test_adaptation_follows_a_slow_speaker(calls, adaptation, speed):
    caller = calls(adaptation=adaptation)
    caller.says("My headache is a six this afternoon.", seconds=6)
    caller.listens()
    assert caller.delivery.speed == speed


@pytest.mark.usefixtures("crash_day")
def test_without_adaptation_a_crash_day_sounds_like_any_other(calls, john):
    adapted, plain = calls(voice_profile=john.pk), calls(voice_profile=john.pk, adaptation=False)
    assert (adapted.voice.description, adapted.delivery) == ("Soft", Delivery(volume=-4, brief=True))
    assert (plain.voice, plain.delivery) == (john.voice, Delivery())


@pytest.mark.parametrize("tools", [("comparisons",), ("offers", "open_threads")])
def test_comparisons_can_be_left_out(calls, log, tools):
    log("headache", at=START - timedelta(days=1), severity=8)
    assert ("yesterday" in calls(tools=tools).tells("My headache is a six.")) == ("comparisons" in tools)


def test_a_thread_that_is_not_brought_up_stays_open_for_another_call(calls, patient):
    about = {"kind": "thread", "subject": "MRI", "text": "I have an MRI", "label": "MRI", "open": True}
    patient.facts.create(due_on=(START - timedelta(days=1)).date(), said_at=START - timedelta(days=3), **about)
    assert "MRI" not in calls(greet=True, tools=["comparisons", "offers"]).listens()
    assert "MRI" in calls(greet=True, tools=["open_threads"]).listens()


@pytest.mark.parametrize(
    ("tools", "heard"), [(["offers"], ["Any dizziness today?"]), (["comparisons", "open_threads"], [])]
)
def test_a_silence_can_be_left_alone(calls, log, tools, heard):
    for day in range(1, 5):
        log("dizziness", at=START - timedelta(days=day), severity=5)
    caller = calls(tools=tools)
    caller.pauses(18)
    assert caller.heard == heard


# The patient's own choices


def test_a_chosen_voice_is_heard_whole(calls, patient, john):
    saves(patient, profile=john)
    other = VoiceProfile.objects.create(name="Other")
    assert calls(voice_profile=other.pk, style="plain", pace=1.3, backchannels="often").voice == john.voice


@pytest.mark.parametrize("speed", [80, 100])
def test_a_chosen_speed_wins_and_leaves_the_voice_open(calls, patient, john, speed):
    saves(patient, speed=speed)
    caller = calls(voice_profile=john.pk, pace=1.3)
    assert (caller.voice, pace(caller)) == (john.voice, john.pace * speed / 100)


def test_asking_to_slow_down_is_a_step_from_the_pace_that_they_hear(calls):
    caller = calls(pace=1.2, adaptation=False)
    caller.tells("Slow down please.")
    assert pace(caller) == 1.2 * 0.88


@pytest.mark.parametrize("patience", [0.75, 2])
def test_a_chosen_wait_wins(calls, patient, patience):
    patient.patience = 8
    patient.save()
    assert wait_after(calls(patience=patience), "My headache is a six.") == 0.4
    assert wait_after(calls(patience=patience), "My nausea is about a") == 8


@pytest.mark.usefixtures("crash_day")
@pytest.mark.parametrize("adapts", [True, False])
def test_their_choice_about_adaptation_wins_either_way(calls, patient, adapts):
    saves(patient, adapts=adapts)
    caller = calls(adaptation=not adapts)
    assert (caller.delivery.brief, caller.voice.description == "Soft") == (adapts, adapts)


# What never varies


def test_the_two_extremes_below_cover_every_setting():
    assert {*SPARE, "voice_profile"} == set(CallSettings.model_fields)


@pytest.mark.parametrize("extreme", [SPARE, LAVISH])
def test_safety_has_the_same_words_at_the_same_moment_and_pace(calls, stranger, extreme):
    def course(caller):
        steps = []
        for words in ("I have chest pain.", "Yes it is."):
            steps.append((wait_after(caller, words).expected, caller.listens(), pace(caller).expected))
        return [(round(wait, 2), reply, round(speed, 3)) for wait, reply, speed in steps], caller.alerts

    usual = course(calls(by=stranger))
    assert usual[1] == ["check", "emergency"]
    assert course(calls(**extreme)) == usual


@pytest.mark.parametrize("extreme", [SPARE, LAVISH])
def test_the_same_words_make_the_same_record(calls, stranger, extreme):
    def record(caller):
        for words in (STORY, "I took 400 mg of ibuprofen.", "My pulse is 110.", "Undo that.", "I have nausea."):
            caller.tells(words)
        return caller.journal, [text for speaker, text in caller.history if speaker == "patient"]

    usual = record(calls(by=stranger))
    assert {("headache", 6), ("ibuprofen", 400), ("nausea", None)} <= set(usual[0])
    assert record(calls(**extreme)) == usual


def test_the_sparest_call_still_checks_a_doubt_recalls_a_dose_and_answers(calls, log):
    log("headache", at=START - timedelta(days=1), severity=8)
    log("ibuprofen", kind=Kind.MEDICATION, at=START - timedelta(hours=2))
    caller = calls(**SPARE)
    assert "1 PM" in caller.tells("I took 400 mg of ibuprofen.")
    assert "8" in caller.tells("What was my last headache?")
    caller.tells("My temperature is 300.")
    assert caller.call.turns.last().question.topic == "impossible_reading"


# The hook


def test_the_hook_is_told_what_kind_of_call_it_is(calls, hook, log):
    calls()  # in which they say nothing
    first = calls()
    first.tells("My headache is a six.")
    first.reconnects()
    calls()
    log("crash", crash=True, at=timezone.now())
    calls()
    assert hook.kinds == ["first", "first", "first", "usual", "crash_day"]


def test_a_call_keeps_its_settings_through_a_reconnect_though_the_defaults_change(patient):
    Layer.objects.create(settings_json={"pace": 0.8, "patience": 2, "brief": True})
    caller = Conversation(patient, cast=True)
    Layer.objects.create(settings_json={"pace": 1.2})
    caller.reconnects()
    assert (pace(caller), caller.delivery.brief, wait_after(caller, "My headache is a six.")) == (0.8, True, 1)
    assert pace(Conversation(patient, cast=True)) == 1.2


def test_a_call_keeps_its_settings_when_the_hook_fails_at_a_reconnect(calls, hook, john):
    caller = calls(voice_profile=john.pk, patience=2)
    hook.answer = OperationalError()
    caller.reconnects()
    assert (caller.voice, wait_after(caller, "My headache is a six.")) == (john.voice, 1)


def test_settings_that_are_taken_away_go_at_a_reconnect_and_the_patients_requests_stay(calls, hook):
    caller = calls(pace=1.2)
    caller.tells("Slow down please.")
    hook.gives()
    caller.reconnects()
    assert pace(caller) == 0.88


def test_a_choice_made_during_a_call_wins_from_the_next_connection(calls, patient):
    caller = calls(pace=1.2, follow_ups="none")
    saves(patient, speed=90)
    caller.reconnects()
    assert pace(caller) == 0.9
    assert "?" not in caller.tells("I have a headache.")


@pytest.mark.parametrize("answer", [OperationalError(), None, {"pace": 9}, {"safety": False}])
def test_a_failing_hook_gives_the_defaults_for_the_whole_call(patient, hook, caplog, answer):
    hook.answer = answer
    caller = Conversation(patient, cast=True)
    assert "Could not read the settings" in caplog.text
    hook.gives(**SPARE)
    caller.reconnects()
    assert (pace(caller), caller.delivery) == (1, Delivery())
    assert "out of ten" in caller.tells("I have a headache.").lower().replace("from zero to", "out of")
