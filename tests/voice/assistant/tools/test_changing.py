from datetime import timedelta

import pytest

from symptoms.language.reports import Context
from tests.voice.assistant.tools.days import NOW, ago, last, only, the
from voice.assistant.language.reader import read_request
from voice.assistant.results import ToolFailed
from voice.assistant.steps import Correct, Delete, Frozen
from voice.assistant.tools.dispatch import carry_out
from voice.assistant.tools.journal import changing


def test_a_correction_is_read_back_and_replaces_a_rating_in_words(ask, had):
    entry = had("headache", 2, original_value="severe")
    had("headache", 1, severity=3)

    answer = ask(Correct(subject=the("headache"), period=only(2), severity=4))

    entry.refresh_from_db()
    assert answer.text == "I've changed headache, severe, on Monday at 9 AM, to headache at 4 out of 10."
    assert (entry.severity, entry.original_value, answer.changed) == (4, "", True)
    assert answer.before[0].original_value == "severe"


def test_an_entry_moved_across_a_clock_change_keeps_its_hour_and_length(ask, had):
    entry = had("migraine", 1, ended_at=NOW - timedelta(1))

    ask(Correct(subject=the("migraine"), on=ago(14)))

    entry.refresh_from_db()
    report = entry.as_report()
    assert (report.at.date(), report.at.hour, report.ended_at.hour) == (ago(14), 9, 15)


def test_a_dose_takes_the_usual_name_and_unit(ask, took):
    entry = took("ibuprofen", 1, 2, "tablets", original_value="200 mg each")

    ask(Correct(subject=the("ibuprofen"), name="Tylenol", value=500, unit="milligrams"))

    entry.refresh_from_db()
    assert (entry.name, entry.value, entry.unit, entry.original_value) == ("paracetamol", 500, "mg", "")


@pytest.mark.parametrize("change", [{"value": 5}, {"severity": 2, "on": ago(-1)}, {"severity": 2, "name": "a\0"}])
def test_a_correction_that_makes_no_sense_changes_nothing(ask, had, change):
    entry = had("headache", 1, severity=6)

    with pytest.raises(ToolFailed):
        ask(Correct(subject=the("headache"), **change))

    entry.refresh_from_db()
    assert (entry.severity, entry.value) == (6, None)


def test_with_several_candidates_nothing_is_deleted_until_it_is_clear_which(ask, had, patient):
    earlier, later = had("headache", 2, severity=5), had("headache", 1, severity=7)

    result = ask(Delete(subject=the("headache")))
    assert result.question.endswith("Do you mean the latest, headache at 7 out of 10, yesterday at 9 AM?")
    assert patient.entries.count() == 2

    assert ask(Delete(subject=the("headache")), focus=(earlier.pk,)).entry_ids == (earlier.pk,)
    assert list(patient.entries.all()) == [later]


def test_my_last_entry_is_the_one_last_logged(ask, had, time_machine, client, patient):
    had("nausea", 0)
    time_machine.shift(60)
    backdated = had("headache", 3)

    answer = ask(Delete(latest=True))

    assert answer.entry_ids == (backdated.pk,)
    client.force_login(patient)
    assert "Put back" in client.get(answer.links[0].path).text


def test_deleting_many_waits_for_a_yes_that_covers_only_those_entries(ask, had, patient, scope):
    for day in (1, 2, 3, 9):
        had("headache", day)

    asked = ask(Delete(subject=the("headache"), period=last(7), every=True))
    assert asked.statement.startswith("I'll delete 3 entries for headache in the last 7 days. They'll be gone")
    assert patient.entries.count() == 4

    since = had("headache", 0)
    ask(Delete(subject=the("headache"), period=only(1)))
    answer = carry_out(asked.action, asked.arguments, scope)

    assert answer.text == "I've deleted 2 entries. The other one was already gone."
    assert patient.entries.count() == 2
    assert since in patient.entries.all()


def test_nobody_else_s_entry_can_be_reached(ask, had, stranger, scope):
    theirs = had("headache", 1, owner=stranger)

    assert not ask(Delete(), focus=(theirs.pk,)).changed
    assert not carry_out(changing.DELETE_ENTRIES, {"ids": [str(theirs.pk)]}, scope).changed
    assert stranger.entries.count() == 1


def test_too_many_at_once_is_refused(ask, had, monkeypatch):
    monkeypatch.setattr(changing, "MOST_DELETED", 2)
    for day in range(3):
        had("headache", day)

    with pytest.raises(ToolFailed, match="at most 2 at once"):
        ask(Delete(every=True))


def test_a_yes_to_the_latest_picks_it(ask, had):
    had("headache", 2)
    later = had("headache", 1)
    gap = ask(Delete(subject=the("headache"))).gap

    (step,) = read_request("yes", context=Context(now=NOW), frozen=Frozen(gap=gap)).steps

    assert ask(step).entry_ids == (later.pk,)
