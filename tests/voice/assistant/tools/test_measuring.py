from tests.voice.assistant.tools.days import last, only, the
from voice.assistant.steps import Average, Last, Subject, Worst


def test_the_worst_is_of_those_rated_and_the_rest_are_mentioned(ask, had, behind):
    worst = had("headache", 2, severity=9)
    had("headache", 1, severity=6)
    had("headache", 3, original_value="unbearable")
    had("headache", 20, severity=10)

    answer = ask(Worst(subject=the("headache"), period=last(7)))

    assert answer.text == (
        "Your highest-rated headache in the last 7 days was 9 out of 10, on Monday at 9 AM. "
        "I left out 1 entry with no rating out of 10. In your own terms, you said unbearable."
    )
    assert answer.entry_ids == (worst.pk,)
    assert len(behind(answer.links[1])) == 3


def test_another_scale_and_an_absence_stay_out_of_an_average(ask, had):
    had("fatigue", 1, severity=7)
    had("fatigue", 2, severity=4)
    had("fatigue", 3, original_value="3", scale="out of 5")
    had("fatigue", 4, present=False, severity=0)

    assert ask(Average(subject=the("tired"), period=last(7))).text == (
        "Your fatigue averaged 5.5 out of 10 in the last 7 days, from 2 ratings, between 4 and 7. "
        "I left out 1 entry with no rating out of 10. In your own terms, you said 3 out of 5."
    )


def test_nothing_rated_gives_no_figure(ask, had):
    had("nausea", 1)

    for step in (Worst(subject=the("nausea")), Average(subject=the("nausea"))):
        assert ask(step).text == "You logged nausea once in your whole journal, but never with a rating out of 10."


def test_readings_keep_their_units_and_their_names_apart(ask, had):
    had("weight", 1, kind="vital", value=70, unit="kg")
    had("weight", 2, kind="vital", value=71, unit="kg")
    had("weight", 3, kind="vital", value=155, unit="lb")
    had("heart rate", 1, kind="vital", value=120, unit="bpm")
    had("resting heart rate", 1, kind="vital", value=60, unit="bpm")

    assert "weight 70.5 kg, from 2 readings; and weight 155 lb, from 1" in ask(Average(subject=the("weight"))).text
    assert ask(Worst(subject=the("weight"), end="highest")).text.endswith(
        "weight 71 kg, on Monday at 9 AM. That leaves out 1 entry with another unit, or no amount."
    )
    assert "heart rate 120, from 1 reading." in ask(Average(subject=the("pulse"))).text
    assert ask(Worst(subject=Subject(kind="vital"))).question == "Do you mean weight, heart rate or resting heart rate?"


def test_juno_does_not_say_which_end_of_a_reading_is_the_bad_one(ask, had):
    had("blood pressure", 1, kind="vital", value=130, diastolic=80, unit="mmHg")
    had("blood pressure", 2, kind="vital", value=88, diastolic=56, unit="mmHg")

    assert ask(Worst(subject=the("blood pressure"), period=last(7))).text == (
        "In the last 7 days, the highest was blood pressure 130 over 80, yesterday at 9 AM, "
        "and the lowest was blood pressure 88 over 56, on Monday at 9 AM."
    )
    assert "109 over 68, from 2 readings" in ask(Average(subject=the("blood pressure"))).text


def test_two_nights_that_touch_one_date_are_not_added_together(ask, had):
    had("sleep", 1, hour=8, kind="sleep", value=5, unit="h")
    had("sleep", 1, hour=22, kind="sleep", value=8, unit="h", precision="part_of_day")
    had("nap", 1, hour=14, kind="sleep", value=20, unit="min")

    assert "6.5 hours of sleep a night, over the 2 nights" in ask(Average(subject=the("sleep"))).text
    assert "shortest night was 5 hours of sleep, ending yesterday" in ask(Worst(subject=Subject(kind="sleep"))).text


def test_opposite_moods_have_no_average(ask, had):
    had("calm", 1, kind="mood", severity=8)
    had("anxiety", 2, kind="mood", severity=8)

    assert ask(Average(subject=the("mood"))).gap.choices == ("anxiety", "calm")
    assert "averaged 8" in ask(Average(subject=the("anxiety", kind="symptom"))).text


def test_the_last_dose_and_the_first(ask, took):
    took("midodrine", 0, 10, habitual=True)
    took("midodrine", 1, 7.5)
    took("midodrine", 400, 2.5)

    assert ask(Last(subject=the("midodrine"))).text == (
        "The last one you logged was 7.5 milligrams of midodrine, yesterday at 9 AM."
    )
    assert ask(Last(subject=the("midodrine"), first=True)).text.endswith("on February 11, 2025. That's 400 days ago.")


def test_a_dose_that_is_not_logged_is_not_said_to_be_untaken(ask, took):
    took("midodrine", 1, 5)

    assert ask(Last(subject=the("midodrine"), period=only(0))).text == (
        "I have no midodrine logged today. I only know about the doses you've told me. "
        "The last before that was 5 milligrams of midodrine, yesterday at 9 AM."
    )
