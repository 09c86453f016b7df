from datetime import date

import pytest
from django.utils import timezone

from symptoms.language.reports import Context
from voice.assistant.language.reader import read_request
from voice.assistant.results import Ambiguous, Scope, ToolFailed
from voice.assistant.steps import Frozen, Remind, Reminders
from voice.assistant.tools.dispatch import run_step


@pytest.fixture
def ask(patient, day):
    patient.courses.create(name="midodrine", times_a_day=2)
    patient.courses.create(name="prednisolone", parts=["morning"])
    patient.courses.create(name="methotrexate", every_days=7)
    return lambda step: run_step(step, Scope(owner=patient, now=timezone.localtime(timezone=patient.zone), key="k"))


def test_a_dose_reminder_is_read_back_whole_and_never_doubled(ask, patient):
    for at in ("08:00", "20:00", "20:00"):
        answer = ask(Remind(about="dose", medicine="Midodrine", times=[at]))
    assert answer.text == "I’ll remind you about midodrine every day at 8 am and 8 pm."
    assert patient.reminders.count() == 1


def test_my_meds_means_those_on_the_list_for_that_part_of_the_day(ask, phone):
    assert ask(Remind(about="dose", times=["08:00", "19:00"])).text == (
        "I’ll remind you about midodrine every day at 8 am and 7 pm; prednisolone every day at 8 am."
    )


@pytest.mark.parametrize(
    ("step", "field"),
    [
        (Remind(about="refill"), "medicine"),
        (Remind(about="refill", medicine="midodrine"), "doses_left"),
        (Remind(about="dose", medicine="midodrine"), "times"),
        (Remind(about="dose", times=["14:00"]), "medicine"),
        (Remind(about="dose", medicine="midodrinx q", times=["08:00"]), "medicine"),
        (Remind(about="other", times=["08:00"]), "text"),
        (Remind(about="other", text="ring the surgery"), "times"),
        (Remind(about="appointment", on=date(2025, 3, 6)), "times"),
    ],
)
def test_what_is_missing_gets_one_question(ask, patient, step, field):
    result = ask(step)
    assert (type(result), result.gap.field, patient.reminders.count()) == (Ambiguous, field, 0)


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (Remind(about="refill", medicine="midodrine", doses_left=30), "about 30 doses left, enough for 15 days."),
        (Remind(about="refill", on=date(2025, 3, 4)), "tomorrow at 10 am: reorder your medicines."),
        (Remind(about="check_in"), "check in every day at 7 pm"),
        (Remind(about="appointment"), "There are none on your list yet."),
        (Remind(about="dose", medicine="prednisone", times=["09:00"]), "about prednisone every day"),
        (Remind(about="dose", medicine="methotrexate", times=["09:00"], weekdays=[4]), "every Friday at 9 am"),
    ],
)
def test_each_kind_says_what_will_happen(ask, step, said):
    assert said in ask(step).text


@pytest.mark.parametrize(
    ("step", "why"),
    [
        (Remind(about="dose", medicine="methotrexate", times=["09:00"]), "as a daily medicine"),
        (Remind(about="other", text="eat", on=date(2025, 3, 3), times=["05:00"]), "already passed"),
        (Reminders(do="pause", until=date(2026, 1, 1)), "up to 30 days"),
    ],
)
def test_what_cannot_be_done_says_why(ask, patient, step, why):
    with pytest.raises(ToolFailed, match=why):
        ask(step)
    assert not patient.reminders.exists()


def test_stopping_asks_which_and_stops_only_that(ask, remind):
    remind("08:00")
    remind("08:00", medicine="salt")
    remind("19:00", about="check_in")
    assert ask(Reminders(do="stop")).gap.choices == ("check_in", "dose")
    assert ask(Reminders(do="stop", about="dose")).gap.choices == ("midodrine", "salt")
    assert ask(Reminders(do="stop", medicine="salt")).changed
    assert ask(Reminders()).text == "You have 2 reminders: midodrine, every day at 8 am; check-in, every day at 7 pm."


def test_pausing_one_medicine_leaves_the_others(ask, remind, day, phone):
    remind("08:00")
    remind("08:00", "12:00", medicine="salt")
    assert ask(Reminders(do="pause", medicine="salt")).text == "Paused until tomorrow: salt."
    day.reaches("03-03 08:00")
    assert [message["title"] for message in phone.shown] == ["1 dose due at 8 am"]

    assert ask(Reminders(do="pause")).text == "Reminders are paused until tomorrow. That includes doses."
    ask(Reminders(do="resume"))
    day.reaches("03-03 12:00")
    assert len(phone.shown) == 2


def test_asking_again_for_a_refill_keeps_its_time_and_what_is_due(ask, remind, day):
    remind("07:00", about="refill", doses_left=6)
    day.reaches("03-03 07:00")
    assert ask(Remind(about="refill", medicine="midodrine")).text.startswith("It’s already time to reorder midodrine")
    assert len(day.due) == 1


def test_the_manuals_sentences_do_what_it_says(ask, patient):
    context, frozen = Context(now=timezone.localtime(timezone=patient.zone)), Frozen(medicines=("midodrine",))
    for words, reply in [
        ("Remind me to reorder", "For which medicine?"),
        ("midodrine", "How many doses"),
        ("forty", "about 40 doses left"),
        ("Remind me to take my midodrine at 8 pm", "midodrine every day at 8 pm"),
        ("Remind me about my appointments", "each appointment"),
        ("Check in with me every evening", "check in every day"),
        ("Remind me to call the pharmacy tomorrow at 3", "tomorrow at 3 pm: call the pharmacy"),
        ("What reminders do I have?", "You have 5 reminders"),
        ("Pause my reminders", "paused until tomorrow"),
        ("Resume reminders", "back on"),
        ("Stop the check-in reminder", "stopped reminders for: check-in"),
    ]:
        [step] = read_request(words, context=context, frozen=frozen).steps
        result = ask(step)
        asks = isinstance(result, Ambiguous)
        assert reply in (result.question if asks else result.text)
        frozen = frozen.model_copy(update={"gap": result.gap if asks else None})
