from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from symptoms.language.reports import Kind
from symptoms.medicines.models import Course
from tests.sharing import share_with
from tests.symptoms.big_journal import fill_journal

pytestmark = pytest.mark.usefixtures("march")


def tables(response):
    return [{row.name: row.cells for row in panel.chart.table.rows} for panel in response.context["panels"]]


def test_rated_unrated_worded_and_absent_days_stay_apart_and_other_days_are_gaps(client, log, march):
    log(at=march(3, 9), severity=4)
    log(at=march(3, 23, 59), severity=7)
    log(at=march(5))
    log(at=march(6), original_value="Awful")
    log(at=march(7), present=False)
    log(at=march(8), severity=9, habitual=True)

    assert tables(client.get("/timeline/")) == [
        {
            "3 Mar 2025": ["7/10", ""],
            "5 Mar 2025": ["", "Present, not rated"],
            "6 Mar 2025": ["", "“awful”"],
            "7 Mar 2025": ["", "Logged as absent"],
        }
    ]


def test_another_apps_ratings_are_drawn_on_their_own_scale_beside_spoken_ones(client, log, march):
    log(at=march(3, 9), original_value="1", scale="0-4")
    log(at=march(3, 20), original_value="3", scale="0-4")
    log(at=march(4), original_value="0", scale="0-4", present=False)
    log(at=march(5), severity=7)

    page = client.get("/timeline/")

    assert tables(page) == [{"5 Mar 2025": ["7/10"]}, {"3 Mar 2025": ["3"], "4 Mar 2025": ["0"]}]
    assert "scale 0-4 · highest each day" in page.text


def test_imported_ratings_out_of_ten_share_the_chart_of_spoken_ones(client, log, march):
    log(at=march(3), severity=6, original_value="6", scale="0-10")
    log(at=march(4), original_value="0", scale="0-10", present=False)
    log(at=march(5), severity=7)

    assert tables(client.get("/timeline/")) == [
        {"3 Mar 2025": ["6/10", ""], "4 Mar 2025": ["", "Logged as absent"], "5 Mar 2025": ["7/10", ""]}
    ]


def test_a_mood_with_a_scale_can_be_drawn_even_where_its_word_is_not_shared(client, log, march, patient, clinician):
    mood = log("mood", kind=Kind.MOOD, at=march(3), value=4, original_value="okapi", scale="1-5")
    log("anxious", kind=Kind.MOOD, at=march(3))
    share = share_with(clinician, patient=patient)
    client.force_login(clinician)

    page = client.get(f"/shared/{share.pk}/timeline/?show={mood.pk}")

    assert tables(page) == [{"3 Mar 2025": ["4"]}]
    assert [word for word in ("okapi", "anxious") if word in page.text] == []


def test_a_mood_rated_out_of_ten_can_be_drawn(client, log, march):
    mood = log("anxious", kind=Kind.MOOD, at=march(3), severity=6)
    assert tables(client.get(f"/timeline/?show={mood.pk}")) == [{"3 Mar 2025": ["6/10"]}]


def test_units_get_a_chart_each_but_hours_and_minutes_add_up(client, log, march):
    for value, unit in [(38, "°C"), (100.4, "°F")]:
        log("temperature", kind=Kind.VITAL, at=march(3), value=value, unit=unit)
    for day, value, unit in [(3, 20, "min"), (3, 1, "h"), (4, 5, "min")]:
        log("walking", kind=Kind.ACTIVITY, at=march(day), value=value, unit=unit)

    assert tables(client.get("/timeline/")) == [
        {"3 Mar 2025": ["38 °C"]},
        {"3 Mar 2025": ["100.4 °F"]},
        {"3 Mar 2025": ["80 min"], "4 Mar 2025": ["5 min"]},
    ]


def test_a_week_averages_only_its_rated_days_and_leads_to_their_words(client, log, march):
    log(at=march(3), severity=2, quote="only a niggle")
    log(at=march(9), severity=6)
    log("nausea", at=march(4), quote="queasy")
    log(at=march(10), quote="the next week")

    page = client.get("/timeline/?range=365")
    row = page.context["panels"][0].chart.table.rows[0]
    behind = client.get(row.url).text

    assert "Each point is a week" in page.text
    assert (row.name, row.cells[0]) == ("3–9 Mar 2025", "4/10 (2–6), 2 days")
    assert "only a niggle" in behind and "queasy" not in behind and "the next week" not in behind


def test_a_crash_shows_the_three_days_before_it_and_medicine_changes_are_marked(client, log, patient, march):
    log("gardening", kind=Kind.ACTIVITY, at=march(6))
    log("shopping", kind=Kind.ACTIVITY, at=march(8))
    log("crash", at=march(10), ended_at=march(11))
    log("fatigue", at=march(12), crash=True, severity=9)
    log("crash", at=march(18), present=False)
    Course.objects.create(owner=patient, name="midodrine", started_on=date(2025, 3, 14))

    page = client.get("/timeline/")
    [(crash, days)] = page.context["crashes"].items()
    cells = [cell for week in client.get("/timeline/calendar/").context["weeks"] for cell in week if cell]

    assert (crash.since.day, crash.until.day) == (10, 12)
    assert [(day.day.day, [entry.name for entry in day.entries]) for day in days] == [
        (7, []),
        (8, ["shopping"]),
        (9, []),
    ]
    assert "Started midodrine" in page.text
    assert [mark.x.day for mark in page.context["panels"][0].chart.plot.marks] == [14]
    assert [cell.day.day for cell in cells if cell.before_crash] == [7, 8, 9]
    ratings = {cell.day.day: cell.rating and cell.rating.number for cell in cells if cell.logged}
    assert ratings == {6: None, 8: None, 10: None, 12: 9, 18: None}


def test_the_calendar_shows_another_scale_on_a_day_with_no_rating_out_of_ten(client, log, march):
    for day, grade, scale in [(3, "1", "0-4"), (3, "3", "0-4"), (3, "5", "1-5"), (4, "4", "0-4"), (5, "mild", "0-4")]:
        log(at=march(day), original_value=grade, scale=scale)
    log(at=march(4), severity=2)

    page = client.get("/timeline/calendar/")
    ratings = {cell.day.day: cell.rating for week in page.context["weeks"] for cell in week if cell and cell.logged}

    assert ratings == {3: (3, 0, 4), 4: (2, 0, 10), 5: None}
    assert page.text.count("out of 4") == 1


def test_choosing_shows_only_that_and_its_name_stays_text(client, log, stranger):
    log()
    chosen, theirs = log("<b>頭痛</b>", severity=3), log("secret", owner=stranger)
    page = client.get("/timeline/", {"show": [chosen.pk, theirs.pk]})
    assert [panel.chart.title for panel in page.context["panels"]] == ["<b>頭痛</b>"]
    assert "<b>頭痛" not in page.text and "secret" not in page.text


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("?since=2025-03-10&until=2025-03-01", "Swap the two dates"),
        ("?since=1900-01-01&until=9999-12-31", "Each point is a year"),
        ("?since=0001-01-01", "before 1900"),
        ("?until=1900-01-01&range=365", "No entries in these dates"),
        ("?since=2030-01-01", "still to come"),
        ("?range=all", "1 of 1"),
        ("?range=ever", "Select a valid choice"),
        ("?show=headache", "isn’t something in this journal"),
        ("?" + "show=x&" * 9, "up to 8"),
        ("calendar/?month=9999-12", "March 2025"),
        ("calendar/?month=2025-13", "Enter a valid date"),
        ("entries/?since=2025-03-10&until=2025-03-01", "Swap the two dates"),
        ("entries/?until=9999-12-31", "1 entry"),
        ("day/2025-03-01/", "says nothing about how the day went"),
    ],
)
def test_odd_addresses_get_a_page_or_a_message(client, log, address, said):
    log(severity=5)
    assert said in client.get(f"/timeline/{address}").text


def test_an_empty_journal_and_a_day_that_never_was(client):
    assert "Nothing to draw yet" in client.get("/timeline/").text
    assert "March 2025" in client.get("/timeline/calendar/").text
    assert client.get("/timeline/day/2025-02-30/").status_code == 404


def test_what_is_not_shared_changes_nothing_on_a_readers_pages(client, log, patient, clinician, march):
    seen = log(at=march(10), severity=5, crash=True, quote="private words", ended_at=march(19))
    log(at=march(11), original_value="private rating")
    share = share_with(clinician, patient=patient, kinds=["symptom"], since=date(2025, 3, 9), until=date(2025, 3, 15))
    client.force_login(clinician)

    def pages():
        paths = ["", "?range=all", "?since=2020-01-01", "calendar/", "entries/", "day/2025-03-10/", "day/2025-03-16/"]
        texts = [client.get(f"/shared/{share.pk}/timeline/{path}").text for path in paths]
        return "".join(text[text.index("<main") :] for text in texts)

    before = pages()
    hidden = log("rash", at=march(8, 23, 59), crash=True, ended_at=march(13))
    log(at=march(16, 0), severity=9, crash=True)
    log("walking", kind=Kind.ACTIVITY, at=march(9))
    Course.objects.create(owner=patient, name="midodrine", started_on=date(2025, 3, 12))

    assert pages() == before
    assert "Headache" in before and "private" not in before and f"{seen.pk}/edit" not in before
    assert client.get(f"/shared/{share.pk}/timeline/entries/?like={hidden.pk}").status_code == 404


def test_over_years_each_chart_is_fetched_and_is_the_one_that_would_have_been_drawn(client, log, stranger, march):
    headache = log(at=march(3).replace(year=2022), severity=4)
    log(at=march(5), severity=6)
    page = client.get("/timeline/?range=all")
    assert (tables(page), [measure.name for measure in page.context["to_fetch"]]) == ([], ["headache"])

    alone = "/timeline/?range=all&charts=only&show="
    assert tables(client.get(f"{alone}{headache.pk}")) == tables(client.get("/timeline/?range=all&charts=now")) != []
    assert tables(client.get(f"{alone}{log(owner=stranger).pk}")) == []


def test_more_entries_take_no_more_queries(client, log, patient):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for address in [
                "/timeline/",
                "/timeline/?range=all",
                "/timeline/calendar/",
                "/timeline/entries/",
                "/journal/",
            ]:
                client.get(address)
        return len(made)

    log(crash=True)
    few = queries()
    fill_journal(patient, entries=600, days=200)
    assert queries() == few
