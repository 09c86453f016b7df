import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from html import unescape
from html.parser import HTMLParser

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from symptoms import services, terms
from symptoms.language.reports import Kind, Precision
from symptoms.views import PAGE_SIZE

NOW = datetime(2026, 3, 12, 20, 0, 42, tzinfo=UTC)  # four in the afternoon for the patient
HTMX = {"HX-Request": "true"}


class FormValues(HTMLParser):
    """What a browser would send from a page's last form, untouched."""

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.textarea = given["name"] if tag == "textarea" else None
        if tag == "form":
            self.values = {}
        elif tag == "select":
            self.select = given["name"]
        elif tag == "option" and "selected" in given:
            self.values[self.select] = given["value"]
        elif tag == "input" and (given["type"] not in ("checkbox", "radio") or "checked" in given):
            self.values[given["name"]] = given.get("value", "on" if given["type"] == "checkbox" else "")

    def handle_data(self, data):
        if getattr(self, "textarea", None):
            self.values[self.textarea], self.textarea = data.removeprefix("\n"), None


def form_on(response):
    parser = FormValues()
    parser.feed(response.text)
    return parser.values


def words_on(response):
    return " ".join(unescape(strip_tags(response.text)).split())


@pytest.fixture(autouse=True)
def _signed_in_one_afternoon(time_machine, client, patient):
    time_machine.move_to(NOW, tick=False)
    client.force_login(patient)


@pytest.fixture
def submit(client):
    def submit(address, **typed):
        return client.post(address, form_on(client.get(address)) | typed)

    return submit


def adding(kind):
    return f"{reverse('add_entry')}?kind={kind}"


def editing(entry):
    return reverse("edit_entry", args=[entry.pk])


def saved(entry):
    entry.refresh_from_db()
    return entry.as_report()


def test_entries_fall_on_the_patients_own_days_with_their_words(client, log):
    log("nausea", at=NOW.replace(hour=2), quote="<b>sick</b> all evening")
    log("headache")
    page = words_on(client.get(reverse("journal")))
    assert re.search("Today 12 March Headache .*4:00 pm.* Yesterday 11 March Nausea .*10:00 pm.*<b>sick</b> all", page)


@pytest.mark.parametrize(
    ("details", "shown", "not_shown"),
    [
        ({"precision": Precision.PART_OF_DAY}, "Afternoon", "4:00"),
        ({"precision": Precision.DAY}, "Headache", "4:00|Afternoon"),
        ({"severity": 0}, "0/10", "No headache"),
        ({"original_value": "3", "scale": "0-4"}, "3 (0-4)", "/10"),
        ({"present": False}, "No headache", "Missed"),
        ({"kind": Kind.MEDICATION, "name": "midodrine", "present": False}, "Missed midodrine", "No mid"),
        ({"kind": Kind.MEDICATION, "habitual": True}, "Regular, not a dose", "Missed"),
        ({"kind": Kind.VITAL, "value": 92, "diastolic": 58, "unit": "mmHg"}, "92/58 mmHg", r"92\.0"),
        ({"crash": True, "side": "left"}, "CrashLeft side", "Ended"),
        ({"at": NOW - timedelta(days=3, hours=1), "ended_at": NOW}, "Ended 12 March", "4:00"),
    ],
)
def test_an_entry_shows_what_was_given_and_no_more(client, log, details, shown, not_shown):
    log(**details)
    page = words_on(client.get(reverse("journal")))
    assert shown in page
    assert not re.search(not_shown, page)


def test_a_dose_is_backdated_and_a_second_tap_on_save_adds_nothing(client, patient):
    form = form_on(client.get(adding("medication")))
    form |= {"name": "propranolol", "amount": "10mg", "day": "2026-03-09", "time": "evening"}
    client.post(adding("medication"), form)
    client.post(adding("medication"), form)
    dose = patient.entries.get().as_report()
    assert (dose.name, dose.value, dose.unit, dose.severity) == ("propranolol", 10, "mg", None)
    assert (dose.at.day, dose.at.hour, dose.precision) == (9, 19, Precision.PART_OF_DAY)


@pytest.mark.parametrize("kind", Kind)
def test_every_kind_can_be_added_with_one_answer(submit, patient, kind):
    submit(adding(kind), name="something", quote="some words")
    assert patient.entries.get().kind == kind


def test_a_typed_name_follows_the_patients_renaming(submit, patient):
    terms.remember_term(owner=patient, kind="symptom", words="the wobbles", name="dizziness")
    submit(adding("symptom"), name="The wobbles")
    assert patient.entries.get().name == "dizziness"


@pytest.mark.parametrize(
    ("kind", "typed", "error"),
    [
        ("medication", {"amount": "a few"}, "Start with one number"),
        ("medication", {"amount": "99999999 mg"}, "less than or equal"),
        ("symptom", {"time": "8"}, "Add am or pm"),
        ("symptom", {"day": "0001-01-01"}, "before 1900"),
        ("symptom", {"day": "9999-12-31"}, "still to come"),
        ("symptom", {"severity": "11"}, "less than or equal to 10"),
        ("symptom", {"ended": "2026-03-01"}, "end is before the beginning"),
    ],
)
def test_a_mistake_is_named_and_what_was_typed_is_kept(submit, patient, kind, typed, error):
    response = submit(adding(kind), name="my own words", **typed)
    assert error in words_on(response)
    assert form_on(response)["name"] == "my own words"
    assert not patient.entries.exists()


@pytest.mark.parametrize("precision", Precision)
@pytest.mark.parametrize("kind", Kind)
def test_an_edit_changes_only_what_was_touched(submit, log, kind, precision):
    entry = log(
        kind=kind,
        at=NOW - timedelta(days=2),
        precision=precision,
        ended_at=NOW - timedelta(hours=5),
        present=False,
        severity=6.5,
        original_value="awful",
        scale="words",
        value=1 / 3,
        unit="cm H2O",
        diastolic=58,
        site="knee",
        side="left",
        habitual=True,
        crash=True,
        quote="two\nlines",
    )
    before = saved(entry)
    assert submit(editing(entry), name="my word for it").status_code == 302
    assert saved(entry) == replace(before, name="my word for it")


def test_moving_an_entry_to_another_day_invents_no_time(submit, log):
    entry = log(precision=Precision.DAY)
    submit(editing(entry), day="2026-03-10")
    assert (saved(entry).at.day, entry.precision) == (10, Precision.DAY)


def test_a_rating_can_be_taken_away_and_a_symptom_ended(submit, log):
    entry = log(severity=0)
    submit(editing(entry), severity="", ended="2026-03-12")
    assert (saved(entry).severity, entry.ended_at) == (None, NOW)


def test_a_form_left_open_does_not_erase_a_rating_said_aloud_meanwhile(client, log):
    entry = log()
    form = form_on(client.get(editing(entry)))
    services.change_entry(entry=entry, changes={"severity": 6})
    client.post(editing(entry), form | {"side": "left"})
    assert (saved(entry).severity, entry.side) == (6, "left")


def test_an_entry_moved_from_under_its_heading_names_its_new_day(client, log):
    entry = log()
    form = form_on(client.get(editing(entry))) | {"day": "2026-03-11", "under": "2026-03-12"}
    assert "Yesterday, 4:00 pm" in words_on(client.post(editing(entry), form, headers=HTMX))


def test_a_deleted_entry_can_be_put_back(client, patient, log):
    entry = log()
    assert "Put back" in words_on(client.post(reverse("delete_entry", args=[entry.pk]), follow=True))
    assert not patient.entries.exists()
    client.post(reverse("restore_entry", args=[entry.pk]))
    assert patient.entries.get() == entry


@pytest.mark.parametrize("route", ["show_entry", "edit_entry", "delete_entry", "restore_entry"])
def test_a_strangers_entry_does_not_exist(client, stranger, log, route):
    ask = client.get if route == "show_entry" else client.post
    assert ask(reverse(route, args=[log(owner=stranger).pk])).status_code == 404


def test_search_finds_names_and_words_in_the_patients_own_journal(client, stranger, log):
    log("dizziness", quote="wobbly in the shower")
    log("fatigue", quote="after a shower")
    log("nausea", owner=stranger, quote="dizziness in the shower")
    page = words_on(client.post(reverse("journal"), {"words": "SHOWER dizz"}))
    assert re.findall("Dizziness|Fatigue|Nausea", page) == ["Dizziness"]


def test_pages_of_search_results_keep_the_words_out_of_the_address(client, log):
    for _ in range(PAGE_SIZE + 1):
        log()
    page = client.post(reverse("journal"), {"words": "head"}).text
    assert re.search(r'<form method="post"[^>]*>\s*<input[^>]*>\s*<input type="hidden" name="words"', page)
    assert "words=" not in page


def test_a_long_journal_is_paged_in_as_few_queries_as_a_short_one(client, log, django_assert_num_queries):
    for days_ago in range(PAGE_SIZE + 2):
        log(at=NOW - timedelta(days_ago))
    for page, entries, queries in [(1, PAGE_SIZE, 10), (2, 2, 5)]:  # only the first has taps and reminders
        with django_assert_num_queries(queries):
            assert client.get(reverse("journal"), {"page": page}).text.count("<article") == entries
    assert client.get(reverse("journal"), {"until": "2026-01-22"}).text.count("<article") == 3


def test_a_backdated_entry_is_shown_on_the_page_where_it_landed(client, log, submit):
    for _ in range(PAGE_SIZE):
        log()
    landed = submit(adding("symptom"), name="rash", day="2025-01-01").url
    assert "1 January 2025 Rash" in words_on(client.get(landed))


@pytest.mark.parametrize("query", ["page=x", "page=-4", "until=x", "until=0001-01-01", "until=9999-12-31"])
def test_a_mangled_address_still_opens_the_journal(client, query):
    assert client.get(f"{reverse('journal')}?{query}").status_code == 200
