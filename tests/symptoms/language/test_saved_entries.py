"""A saved entry changes only when it is corrected, or a gap in it is filled."""

from datetime import timedelta

import pytest

from symptoms.language.reports import Intent, Precision
from tests.symptoms.language.patient import WEDNESDAY, after, hear, names, only


@pytest.mark.parametrize(
    ("first", "then", "number"),
    [
        ("pulse 128 standing", "lying down it was 74", 74),
        ("my headache is a 5", "it's worse now, like an 8", 8),
        ("my headache is a 5", "actually it's an 8 now", 8),
        ("my headache is a 5", "it's come down to a 3", 3),
        ("I had a migraine yesterday", "it's a three today", 3),
        ("took 10 mg propranolol", "and 5 more", 5),
        ("two glasses of water", "another three glasses", 3),
        ("I threw up", "I threw up again", None),
        ("I fainted yesterday", "I just fainted", None),
        ("my right knee hurts", "the left one too", None),
    ],
)
def test_news_is_a_new_entry(first, then, number):
    report = only(then, **after(first))
    assert (report.entry_id, report.name, report.severity or report.value) == (None, only(first).name, number)


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("had a coffee", "rough morning"),
        ("had a coffee", "I was up at six"),
        ("had a coffee", "lunch is at one"),
        ("headache 4", "The plumber came, at nine."),
        ("headache 4", "The plumber came. At nine."),
        ("headache 4", "My sister rang. Yesterday."),
        ("headache 4", "Infusion, at nine."),
        ("headache 4", "Surgery. Yesterday."),
        ("headache 4", "My appointment starts at nine."),
        ("headache 4", "Doctor's, at nine."),
        ("headache 4", "Eye test, at nine."),
        ("headache 4", "Dentist, at nine."),
        ("headache 4", "My doctor's appointment. At nine."),
        ("headache 4", "Blood test, at nine."),
        ("headache 4", "Physio, yesterday."),
        ("headache 4", "At nine, the meeting."),
        ("headache 4", "The wifi is down, since yesterday."),
        ("headache 4", "Oh, the plumber fixed it, I think, at nine."),
        ("headache 4", "Yesterday, the plumber came."),
        ("headache 4", "This morning, my sister rang."),
        ("headache 4", "Minosirza 3, since lunch."),
        ("headache", "terrible morning"),
        ("headache 6", "it was worse yesterday"),
        ("headache 6", "it's usually a 3"),
        ("headache 6", "it's nearly gone"),
        ("headache 6", "actually it's making me nauseous"),
        ("headache 6", "actually no headache now"),
        ("took sumatriptan", "it's easing, about a four"),
        ("took 5 mg midodrine at 8", "and at noon"),
        ("I took ibuprofen", "I should be taking naproxen"),
        ("went for a walk", "I had to cancel the walk"),
        ("had some cheese", "remove cheese from my diet"),
    ],
)
def test_other_talk_leaves_the_entry_alone(first, then):
    reading = hear(then, **after(first))
    assert ([report for report in reading.reports if report.entry_id], reading.retracted) == ([], ())


@pytest.mark.parametrize(
    ("first", "then", "field", "value"),
    [
        ("nausea 5", "the nausea is actually a 6", "severity", 6),
        ("headache", "Around six, and I feel the same as before.", "severity", 6),
        ("I walked 20 minutes", "sorry, 30", "value", 30),
        ("I fainted", "actually I nearly fainted", "name", "near fainting"),
        ("I fainted", "no, I only nearly passed out", "name", "near fainting"),
        ("pulse 128", "118 not 128", "value", 118),
        ("pulse 128", "oops, I misread it, it's 118", "value", 118),
        ("took 10 mg propranolol", "it was 20 mg", "value", 20),
        ("had a coffee", "about an hour ago", "at", WEDNESDAY - timedelta(hours=1)),
        ("headache 4", "It started around nine.", "at", WEDNESDAY.replace(hour=9)),
        ("headache 4", "You got the time wrong, nine.", "at", WEDNESDAY.replace(hour=9)),
        ("headache 4 at eight", "The time is wrong. Nine this morning.", "at", WEDNESDAY.replace(hour=9)),
        ("headache 4 at eight", "The time is wrong, it was nine not eight.", "at", WEDNESDAY.replace(hour=9)),
        ("headache 4 at eight", "The time is wrong, it wasn't eight, it was nine.", "at", WEDNESDAY.replace(hour=9)),
        ("took ibuprofen at eight", "I didn't take it at eight, I took it at nine.", "at", WEDNESDAY.replace(hour=9)),
        ("headache 4", "The day is wrong, the headache was yesterday.", "at", WEDNESDAY.replace(day=10, hour=12)),
        ("I walked 20 minutes", "The time is wrong, it was thirty minutes.", "value", 30),
        ("slept 6 hours", "You got the time wrong, seven hours.", "value", 7),
        ("headache 4 since nine", "It went away about two.", "ended_at", WEDNESDAY.replace(hour=14)),
        ("had a coffee at eight", "actually it was at nine", "at", WEDNESDAY.replace(hour=9)),
    ],
)
def test_a_correction_or_a_missing_detail_changes_it(first, then, field, value):
    report = only(then, **after(first))
    assert (report.entry_id, getattr(report, field)) == ("0", value)


@pytest.mark.parametrize(
    ("first", "name"),
    [
        ("had a coffee", "coffee"),
        ("went for a walk", "walk"),
        ("pulse 80", "pulse"),
        ("took 2 mg zorbitrex", "zorbitrex"),
    ],
)
def test_any_kind_of_entry_can_be_deleted_by_name(first, name):
    reading = hear(f"delete the {name}", **after(first))
    assert (reading.reports, reading.retracted) == ((), ("0",))


@pytest.mark.parametrize(
    ("text", "logged"),
    [
        ("I was nearly passing out in the shower", ["near fainting"]),
        ("I thought I'd pass out", ["near fainting"]),
        ("I felt like passing out", ["near fainting"]),
        ("trying not to throw up", ["nausea"]),
        ("I caught myself before I fell", ["near fall"]),
        ("I almost threw up", ["nausea"]),
        ("I nearly fell on the stairs", ["near fall"]),
        ("my shoulder nearly dislocated", ["note"]),
        ("I'm on the verge of a crash", ["note"]),
        ("I nearly forgot my propranolol", ["note"]),
        ("my headache has almost gone", ["headache"]),
        ("my sister nearly fainted", []),
    ],
)
def test_what_nearly_happened_did_not(text, logged):
    assert names(text) == logged


def test_until_is_not_when_something_began():
    assert only("I couldn't get out of bed till noon").at == WEDNESDAY
    assert only("I've been dizzy from 9 until now").severity is None
    migraine = only("I had a migraine until 11")
    assert (migraine.precision, migraine.ended_at) == (Precision.DAY, WEDNESDAY.replace(hour=11))
    late = only("I didn't take my midodrine till noon")
    assert (late.present, late.at) == (True, WEDNESDAY.replace(hour=12))


@pytest.mark.parametrize(
    "then",
    [
        "Crikey, since yesterday.",
        "Forgot to mention, since yesterday.",
        "If I remember rightly, since yesterday.",
        "Let me check my calendar, since yesterday.",
        "Started during the meeting, yesterday.",
        "When the alarm went off, yesterday.",
        "The plumber came, and it started yesterday.",
        "The plumber came. It started yesterday.",
        "At the dentist, yesterday.",
        "The nurse noticed it. Yesterday.",
        "My best guess. Yesterday.",
        "The weather, I think. Since yesterday.",
        "Side effect. Since yesterday.",
        "You've got the wrong day. Yesterday.",
        "The date is wrong, yesterday.",
        "Yesterday. The plumber is here.",
    ],
)
def test_an_aside_does_not_keep_a_time_from_its_entry(then):
    report = only(then, **after("headache 4"))
    assert (bool(report.entry_id), report.at.day) == (True, 10)


@pytest.mark.parametrize(
    "text", ["Took 10 mg propranolol. Before the school run, at eight.", "I fainted. In the kitchen, at eight."]
)
def test_a_time_in_the_next_sentence_belongs_to_what_was_just_told(text):
    assert only(text).at.hour == 8


def test_overdoing_it_is_an_activity():
    reports = hear("I overdid it at the shops yesterday and now I've crashed").reports
    assert [(report.name, report.at.day) for report in reports] == [("shopping", 10), ("crash", 11)]
    assert names("I did too much on Monday") == ["overexertion"]


@pytest.mark.parametrize("question", ["How are you feeling?", "Saved."])
@pytest.mark.parametrize(
    "text",
    ["I'm fine", "not great", "rough morning", "same as yesterday", "much the same", "better today", "so-so", "meh"],
)
def test_how_the_patient_is_in_general_is_kept_in_their_words(question, text):
    report = only(text, question=question)
    assert (report.name, report.quote) == ("note", text)


@pytest.mark.parametrize(
    ("text", "intent"),
    [("What did you just save?", Intent.REPEAT), ("can you help", Intent.HELP), ("okay, thanks", Intent.THANKS)],
)
def test_talk_to_juno_is_not_kept(text, intent):
    reading = hear(text)
    assert (reading.reports, reading.intent) == ((), intent)


@pytest.mark.parametrize(
    "text", ["my laptop crashed again", "that meeting was a headache", "Siobhan fainted", "Tariq took two paracetamol"]
)
def test_a_greeting_does_not_make_everything_the_patients_symptom(text):
    assert names(text, question="How are you feeling?") == []


def test_a_medicine_that_cannot_be_taken_is_no_habit():
    assert "ibuprofen" not in names("I can't take ibuprofen")


@pytest.mark.parametrize("text", ["this morning", "two"])
def test_what_juno_has_just_removed_stays_removed(text):
    assert names(text, question="Removed aspirin.") == []
