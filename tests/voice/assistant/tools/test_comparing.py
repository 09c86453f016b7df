from tests.voice.assistant.tools.days import ago, last, the
from voice.assistant.steps import AroundMedicine, Compare, Count, Days

STARTING = AroundMedicine(change="start")


def test_since_the_new_tablet(ask, had, prescribed):
    prescribed("midodrine", started=90)
    prescribed("propranolol", started=10)
    for day in (11, 10, 2):
        had("migraine", day)

    answer = ask(Count(subject=the("migraine"), period=STARTING))

    assert answer.text.startswith("You logged migraine twice since you started propranolol on March 8, on 2 days.")
    assert answer.resolved.period == Days(since=ago(10), until=ago(0))


def test_two_new_tablets_give_one_question(ask, prescribed):
    prescribed("midodrine", started=12)
    prescribed("propranolol", started=10)

    result = ask(Count(period=STARTING))

    assert (result.question, result.gap.field) == ("Do you mean propranolol or midodrine?", "period.medicine")


def test_a_start_is_not_a_change_of_dose(ask, prescribed):
    prescribed("midodrine", started=40, stopped=20, value=2.5, unit="mg")
    prescribed("midodrine", started=20, stopped=2, value=5, unit="mg")

    def covers(**period):
        return ask(Count(period=AroundMedicine(medicine="midodrine", **period)))

    assert covers(change="start").text.endswith("You stopped it on Monday.")
    assert covers(change="start").resolved.period.since == ago(40)
    assert covers(change="dose", days=7).resolved.period == Days(since=ago(20), until=ago(14))
    assert covers(change="stop", side="before", days=7).resolved.period == Days(since=ago(9), until=ago(3))


def test_an_unknown_start_is_not_invented(ask, prescribed, took):
    prescribed("midodrine")
    step = Count(period=AroundMedicine(medicine="midodrine", change="start"))
    assert ask(step).text.startswith("Your medicine list has no start date for midodrine.")

    took("midodrine", 9)
    assert "since you first logged midodrine on March 9" in ask(step).text


def test_logging_less_does_not_look_like_getting_better(ask, had, prescribed, behind):
    prescribed("propranolol", started=9)
    for day in range(10, 20):
        had("migraine" if day % 2 else "fatigue", day, severity=8)
    for day in range(4):
        had("migraine" if day % 2 else "fatigue", day, severity=5)
    for day in range(4, 10):
        had("heart rate", day, kind="vital", value=70)  # from a watch, on days when nothing was said

    answer = ask(Compare(subject=the("migraine"), period=STARTING))

    assert answer.text == (
        "Since you started propranolol on March 9, you logged migraine twice, on 2 of 4 logged "
        "days, averaging 5 out of "
        "10. In the 10 days before, you logged migraine 5 times, on 5 of 10 logged days, averaging 8 out of 10. "
        "So in the later period it came up about as often, and was rated lower. "
        "This can't show whether the medicine is the reason."
    )
    assert [len(behind(link)) for link in answer.links] == [2, 5]


def test_the_verdict_is_about_the_later_period_whichever_came_first(ask, had):
    for day in range(14):
        had("nausea" if day > 5 else "fatigue", day)
    earlier = Days(since=ago(13), until=ago(7))

    for period, other in ((earlier, last(7)), (last(7), earlier)):
        assert ask(Compare(subject=the("nausea"), period=period, other=other)).text.endswith("came up less often.")


def test_too_little_to_go_on_gets_no_verdict(ask, had):
    step = Compare(subject=the("nausea"), period=last(7))
    had("nausea", 1)
    assert ask(step).text.endswith("You logged no days in the 7 days before. So I can't compare them.")

    had("fatigue", 8)
    assert ask(step).text.endswith("That's too few days to tell much.")

    for day in range(14):
        had("fatigue", day)
    assert ask(step).text.endswith("you may not have been tracking it.")


def test_readings_are_compared_by_their_means(ask, had):
    for day in range(14):
        had("heart rate", day, kind="vital", value=90 if day < 7 else 110, unit="bpm")

    assert ask(Compare(subject=the("heart rate"), period=last(7))).text == (
        "In the last 7 days, you averaged heart rate 90, from 7 readings. "
        "In the 7 days before, you averaged heart rate 110, from 7 readings."
    )


def test_a_period_is_never_judged_against_itself(ask, had):
    for day in range(14):
        had("nausea", day)

    assert ask(Compare(subject=the("nausea"), period=last(7), other=last(14))).text.endswith("periods overlap.")
    assert (
        "Before that, you logged nausea 7 times"
        in ask(Compare(subject=the("nausea"), period=last(7), other=Days())).text
    )
