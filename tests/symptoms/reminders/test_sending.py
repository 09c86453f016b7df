import json
from datetime import date, time

import pytest
from django.utils import timezone

from symptoms.reminders import services
from symptoms.reminders.supply import supply_of
from symptoms.reminders.tasks import forget_old_reminders
from symptoms.terms import rename


def titles(phone):
    return [message["title"] for message in phone.shown]


def doses(patient):
    return [(entry.name, entry.present, entry.value) for entry in patient.entries.order_by("name", "at")]


def test_eight_oclock_comes_once_and_stays_at_eight_across_a_clock_change(day, remind, phone):
    day.becomes("03-08 07:00")
    remind("08:00")
    day.reaches("03-08 07:59", "03-08 08:00", "03-08 08:00", "03-08 08:05", "03-09 07:59")
    assert titles(phone) == ["1 dose due at 8 am"]

    day.reaches("03-09 08:00", "03-09 09:00")
    assert titles(phone) == ["1 dose due at 8 am"] * 2


def test_a_traveller_is_not_asked_twice_for_the_same_morning(patient, day, remind, phone):
    remind("08:00")
    day.reaches("03-03 08:00")
    patient.timezone = "America/Los_Angeles"
    patient.save()
    day.reaches("03-03 08:00", "03-04 07:55")
    assert len(phone.shown) == 1

    day.reaches("03-04 08:00")
    assert len(phone.shown) == 2


def test_the_lock_screen_names_nothing_unless_asked_to(patient, day, remind, phone):
    remind("08:00")
    remind("08:00", about="other", text="ring cardiology")
    day.reaches("03-03 08:00")
    assert titles(phone) == ["1 dose due at 8 am", "A reminder"]
    assert not any(word in json.dumps(phone.shown).lower() for word in ("midodrine", "cardiology"))

    services.set_preferences(owner=patient, show_names=True)
    day.reaches("03-04 08:00")
    assert [message["body"] for message in phone.shown[2:]] == ["Midodrine", "Ring cardiology"]


def test_confirming_a_late_dose_after_midnight_leaves_tomorrows(patient, day, remind, phone):
    patient.courses.create(name="midodrine", value=5, unit="mg")
    remind("23:00")
    day.reaches("03-03 23:00", "03-04 00:20")
    assert [phone.taps("done").status_code for _ in range(2)] == [204, 204]
    assert doses(patient) == [("midodrine", True, 5)]

    day.reaches("03-04 23:00")
    assert len(phone.shown) == 2


def test_a_very_late_tap_answers_its_own_reminder_and_not_the_next(day, remind, phone):
    remind("08:00", "12:00")
    day.reaches("03-03 08:00", "03-03 11:30")
    phone.taps("done")
    day.reaches("03-03 12:00")
    assert titles(phone) == ["1 dose due at 8 am", "1 dose due at 12 pm"]


@pytest.mark.parametrize(("values", "asked"), [({}, 0), ({"present": False}, 0), ({"habitual": True}, 1)])
def test_a_dose_already_logged_is_not_asked_for(day, remind, phone, log, values, asked):
    remind("08:00")
    day.becomes("03-03 07:30")
    log("midodrine", kind="medication", **values)
    day.reaches("03-03 08:00")
    assert len(phone.shown) == len(day.due) == asked


def test_a_dose_told_to_juno_is_not_logged_again_by_its_notification(patient, day, remind, phone, log):
    remind("08:00")
    day.reaches("03-03 08:00")
    log("midodrine", kind="medication")
    phone.taps("done")
    assert (patient.entries.count(), day.due) == (1, [])


def test_the_dose_just_taken_does_not_answer_for_another_in_an_hour(day, remind, phone, log):
    log("midodrine", kind="medication")
    remind("07:00", on=date(2025, 3, 3))
    day.reaches("03-03 07:00")
    assert len(phone.shown) == 1


def test_a_week_of_downtime_sends_no_flood(day, remind, phone):
    for medicine in ("midodrine", "ivabradine", "salt"):
        remind("08:00", "12:00", medicine=medicine)
    day.reaches("03-11 12:30", "03-11 12:35")
    assert titles(phone) == ["3 doses due at 12 pm"]

    day.reaches("03-14 17:00")  # too late to prompt a dose, though the app still shows it
    assert (len(phone.shown), len(day.due)) == (1, 3)


def test_doses_due_together_take_one_tap_and_each_has_its_own_amount(patient, day, remind, phone):
    patient.courses.create(name="midodrine", value=10, unit="mg", parts=["morning"])
    patient.courses.create(name="midodrine", value=5, unit="mg", parts=["evening"])
    remind("18:00")
    remind("18:00", medicine="salt")
    day.reaches("03-03 18:00")
    phone.taps("done")
    assert doses(patient) == [("midodrine", True, 5), ("salt", True, None)]


def test_the_fullest_notification_fits_a_push_message(patient, day, remind, phone):
    services.set_preferences(owner=patient, show_names=True)
    for number in range(41):
        remind("08:00", about="other", text="💊" * 190 + str(number))
    day.reaches("03-03 08:00")
    assert titles(phone) == ["40 reminders"]


def test_a_snooze_comes_back_even_in_quiet_hours_and_a_skip_is_logged(patient, day, remind, phone):
    services.set_preferences(owner=patient, quiet_from=time(22), quiet_until=time(9))
    remind("21:45")
    day.reaches("03-03 21:45")
    phone.taps("snooze")
    day.reaches("03-03 22:14")
    assert (len(phone.shown), day.due) == (1, [])

    day.reaches("03-03 22:15")
    phone.taps("skip")
    assert (len(phone.shown), doses(patient)) == (2, [("midodrine", False, None)])
    assert "answered differently" in phone.taps("done").json()["error"]


def test_yesterdays_notification_logs_nothing_and_says_so(patient, day, remind, phone):
    remind("08:00")
    day.reaches("03-03 08:00")
    day.becomes("03-04 07:00")
    assert "out of date" in phone.taps("done").json()["error"]
    assert doses(patient) == []


def test_an_altered_ticket_or_a_removed_devices_does_nothing(patient, day, remind, phone):
    remind("08:00")
    day.reaches("03-03 08:00")
    phone.shown.append({"ticket": "x" + phone.shown[0]["ticket"]})
    assert phone.taps("done").status_code == 400
    phone.shown.pop()
    patient.devices.all().delete()
    assert (phone.taps("done").status_code, doses(patient)) == (400, [])


def test_quiet_hours_hold_a_reminder_until_they_end(patient, day, remind, phone):
    services.set_preferences(owner=patient, quiet_from=time(22), quiet_until=time(9))
    remind("08:00")
    day.reaches("03-03 08:00", "03-03 08:59")
    assert (phone.shown, len(day.due)) == ([], 1)

    day.reaches("03-03 09:00")
    assert len(phone.shown) == 1


@pytest.mark.parametrize(("doses_always", "sent"), [(False, []), (True, ["1 dose due at 8 am"])])
def test_a_pause_lasts_the_day_and_leaves_no_backlog(patient, day, remind, phone, doses_always, sent):
    services.set_preferences(owner=patient, doses_always=doses_always)
    remind("08:00")
    remind("12:00", about="other", text="stretch")
    services.pause(owner=patient)
    day.reaches("03-03 08:00", "03-03 12:00", "03-04 00:00", "03-04 00:05")
    assert titles(phone) == sent

    day.reaches("03-04 08:00")
    assert titles(phone) == [*sent, "1 dose due at 8 am"]


def test_a_crash_pauses_reminders_for_those_who_chose_that(patient, day, remind, phone, log):
    services.set_preferences(owner=patient, pause_on_crash=True)
    remind("08:00", "12:00")
    log("crash", crash=True)
    day.reaches("03-03 08:00")
    assert phone.shown == []

    services.resume(owner=patient)
    day.reaches("03-03 12:00")
    assert len(phone.shown) == 1


def test_a_reminder_follows_a_renamed_medicine_and_ends_with_it(patient, day, remind, phone):
    patient.courses.create(name="midodrine")
    remind("08:00")
    rename(owner=patient, kind="medication", old="midodrine", new="gutron")
    patient.courses.update(stopped_on=date(2025, 3, 3))
    day.reaches("03-03 08:00")
    assert (patient.reminders.get().medicine, phone.shown, day.due) == ("gutron", [], [])


def test_a_check_in_comes_only_on_a_day_with_nothing_said(patient, day, remind, phone, log):
    remind("19:00", about="check_in")
    log("headache")
    day.reaches("03-03 19:00", "03-04 19:00")
    phone.taps("done")
    assert (titles(phone), patient.entries.count()) == (["How has today been?"], 2)


def test_an_appointment_is_recalled_the_day_before_and_on_the_day_until_it_moves(patient, day, remind, phone):
    remind("18:00", about="appointment")
    patient.appointments.create(title="Cardiology", on=date(2025, 3, 5), time=time(14))
    day.reaches("03-03 18:00", "03-04 18:00", "03-05 11:50", "03-05 12:00")
    assert (titles(phone), len(day.due)) == (["An appointment is coming up"] * 2, 1)

    patient.appointments.update(on=date(2025, 4, 1))
    assert day.due == []


def test_a_refill_goes_by_the_supply_and_stops_once_ordered(patient, day, remind, phone):
    patient.courses.create(name="midodrine", times_a_day=2)
    remind("10:00", about="refill", doses_left=20)
    day.reaches("03-03 10:00", "03-04 10:00")
    assert phone.shown == []

    day.reaches("03-05 10:00", "03-06 10:00", "03-07 10:00", "03-08 10:00", "03-09 10:00")
    assert titles(phone) == ["Time to reorder"] * 2

    phone.taps("done")
    day.reaches("03-14 10:00")
    assert len(phone.shown) == 2

    day.becomes("03-15 09:00")
    remind("10:00", about="refill", doses_left=6)
    day.reaches("03-15 10:00")
    assert len(phone.shown) == 3


def test_a_supply_follows_dose_changes_missed_doses_and_as_needed_use(patient, day, remind, log):
    patient.courses.create(name="midodrine", times_a_day=1, stopped_on=date(2025, 3, 5))
    patient.courses.create(name="midodrine", times_a_day=3, started_on=date(2025, 3, 5))
    day.becomes("03-03 00:00")
    regular = remind("10:00", about="refill", doses_left=30)
    rescue = remind("10:00", about="refill", medicine="sumatriptan", doses_left=4)
    day.becomes("03-07 00:00")
    log("midodrine", kind="medication", present=False)
    log("sumatriptan", kind="medication")
    supplies = [supply_of(each, timezone.now()) for each in (regular, rescue)]
    assert [(each.doses, each.low) for each in supplies] == [(30 - 2 - 6 + 1, True), (3, True)]


def test_a_failed_push_is_tried_again_but_not_for_ever(day, remind, phone):
    remind("08:00")
    phone.status = 503
    day.reaches("03-03 08:00", "03-03 08:01", "03-03 08:02", "03-03 08:04", "03-03 08:06", "03-03 08:08")
    assert len(phone.requests) == 3

    day.reaches("03-04 08:00")
    phone.status = 201
    day.reaches("03-04 08:02", "03-04 08:04")
    assert len(phone.shown) == 1


def test_email_goes_only_to_those_who_ask_and_names_nothing(patient, day, remind, settings, mailoutbox):
    settings.EMAIL_URL, settings.PUBLIC_URL = "memorymail://", "https://juno.example.org"
    remind("08:00")
    day.reaches("03-03 08:00")
    services.set_preferences(owner=patient, by_email=True)
    day.reaches("03-04 08:00", "03-04 08:05")

    [mail] = mailoutbox
    assert (mail.to, mail.subject) == ([patient.email], "1 dose due at 8 am")
    assert "https://juno.example.org/care/reminders/" in mail.body
    assert "midodrine" not in mail.body.lower()


def test_old_notices_and_past_one_day_reminders_are_forgotten(patient, day, remind):
    daily = remind("08:00")
    remind("08:00", about="other", text="ring the surgery", on=date(2025, 3, 3))
    day.reaches("03-03 08:00", "07-01 08:00")
    forget_old_reminders()
    assert (list(patient.reminders.all()), patient.notices.count()) == ([daily], 1)
