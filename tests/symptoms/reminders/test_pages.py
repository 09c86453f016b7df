import pytest
from django.urls import reverse

from symptoms.reminders.selectors import preferences_of


def add(browser, about, **fields):
    return browser.post(f"{reverse('add_reminder')}?about={about}", fields, follow=True).text


def test_each_kind_can_be_set_by_form(browser, patient):
    patient.courses.create(name="midodrine", times_a_day=2)
    add(browser, "dose", medicine="Midodrine", times="8:30pm and 8 am")
    add(browser, "refill", medicine="midodrine", doses_left=60, warn_days=5, times="10 am")
    add(browser, "appointment", times="6 pm")
    add(browser, "check_in", times="19:00", weekdays=[0, 3])
    page = add(browser, "other", text="<b>B12</b>", times="9 am", on="2025-03-04", every_days=14)

    assert "Every day at 8 am and 8:30 pm" in page
    assert "When 5 days are left. Now about 60 doses left, enough for 30 days" in page
    assert "The day before at 6 pm" in page
    assert "Every Monday and Thursday at 7 pm" in page
    assert "Every 14 days from tomorrow at 9 am" in page
    assert "<b>B12" not in page


@pytest.mark.parametrize(
    ("flaw", "error"),
    [
        ({"times": "8"}, "“8” isn’t a clear time"),
        ({"times": ","}, "from 1 to 12 times"),
        ({"times": ",".join(f"{hour}:15" for hour in range(13))}, "from 1 to 12 times"),
        ({"on": "2025-03-02"}, "already passed"),
        ({"on": "0001-01-01", "every_days": 2}, "already passed"),
        ({"on": "9999-12-31"}, "2199"),
        ({"on": "2025-03-09", "weekdays": [1]}, "not both"),
        ({"every_days": 2}, "which day to start"),
    ],
)
def test_a_bad_reminder_is_refused_with_its_cause_and_nothing_typed_is_lost(browser, patient, flaw, error):
    page = add(browser, "other", **{"text": "ring the surgery", "times": "9 am"} | flaw)
    assert error in page
    assert 'value="ring the surgery"' in page
    assert not patient.reminders.exists()


def test_a_due_dose_shows_on_every_daily_page_and_a_slip_can_be_undone(browser, patient, day, remind):
    remind("08:00")
    day.reaches("03-03 08:00")
    address = reverse("reply_to_reminder", args=[day.due[0].pk])
    assert all(address in browser.get(reverse(page)).text for page in ("talk", "chat", "journal", "reminders"))

    def press(reply):
        return browser.post(address, {"reply": reply}, headers={"HX-Request": "true"}).text

    assert "must be done, snooze or skip" in press("maybe")
    assert "Logged as not taken: Midodrine" in press("skip")
    assert "Due 8 am" in press("undo")
    assert "Taken: midodrine" in press("done")
    assert [entry.present for entry in patient.entries.all()] == [True]


def test_moving_a_reminder_withdraws_what_was_due_and_stopping_it_ends_it(browser, patient, day, remind):
    reminder = remind("08:00")
    day.reaches("03-03 08:00")
    browser.post(reverse("edit_reminder", args=[reminder.pk]), {"medicine": "midodrine", "times": "7 am, 9 am"})
    day.reaches("03-03 08:01")
    assert day.due == []

    browser.post(reverse("stop_reminder", args=[reminder.pk]))
    day.reaches("03-03 09:00")
    assert day.due == []


def test_quiet_hours_need_both_ends_and_the_page_warns_of_what_they_silence(browser, patient, remind):
    remind("23:00")
    assert "both a start and an end" in browser.post(reverse("reminder_preferences"), {"quiet_from": "10 pm"}).text
    assert preferences_of(patient).quiet_from is None

    page = browser.post(reverse("reminder_preferences"), {"quiet_from": "10 pm", "quiet_until": "9am"}, follow=True)
    assert "Your quiet hours cover 11 pm" in page.text


def test_a_pause_says_what_it_stops(browser):
    page = browser.post(reverse("pause_reminders"), {"days": 3}, follow=True).text
    assert "Paused until Thursday 6 March.</b> Nothing is sent, not even doses." in page
    assert "Paused until" not in browser.post(reverse("resume_reminders"), follow=True).text
