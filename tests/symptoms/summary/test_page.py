import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from symptoms.viewing import Journal
from tests.symptoms.summary.journals import busy, course, day_of, entry, overfull
from tests.symptoms.summary.reading import lines, on_screen, said, summary_of, table


def leave_out(browser, *keys):
    return on_screen(browser.post("/summary/leave-out/", {"leave_out": keys}, follow=True))


def test_it_runs_from_the_last_appointment_and_is_for_the_next(browser, patient):
    for title, ago in (("GP", 100), ("Physio", 40), ("Cardiology", 0), ("Neurology", -9)):
        visit = patient.appointments.create(title=title, on=day_of(patient, ago))
        patient.questions.create(appointment=visit, text=f"For {title}?")
    usual = on_screen(browser.get("/summary/"))
    assert "Cardiology, 10 Dec 2025 31 Oct – 10 Dec 2025 Logged on 0 of 41 days" in usual
    assert re.findall(r"For \w+\?", usual) == ["For Cardiology?"]

    chosen = on_screen(
        browser.get("/summary/", {"since": "2025-12-10", "until": "9999-12-31", "appointment": visit.pk})
    )
    assert "Neurology, 19 Dec 2025 10 Dec 2025 Logged on 0 of 1 day" in chosen
    assert re.findall(r"For \w+\?", chosen) == ["For Neurology?"]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("since=2025-12-01&until=2025-11-01", "The first day comes after the last"),
        ("since=1900-01-01", "two years at most"),
        ("since=0001-01-01&until=0001-01-02", "before 1900"),
        ("since=2026-01-01", "haven’t happened yet"),
        ("since=soon", "Enter a valid date"),
        ("appointment=x", "not a valid UUID"),
    ],
)
def test_bad_dates_are_explained(browser, query, message):
    page = browser.get(f"/summary/?{query}").text
    assert re.search(message, page) and 'id="sheet"' not in page


def test_someone_elses_appointment_cannot_be_chosen(browser, stranger):
    theirs = stranger.appointments.create(title="Oncology", on=day_of(stranger, -3))
    page = browser.get("/summary/", {"appointment": theirs.pk}).text
    assert "Choose another" in page and "Oncology" not in page


def test_names_stay_text(browser, log):
    log("<script>头痛</script>", severity=3)
    response = browser.get("/summary/")
    assert "<script>头痛" not in response.text
    assert "<script>头痛</script> 100% 1 of 1 day 3.0" in on_screen(response)


def test_each_figure_leads_to_its_entries(browser, patient):
    busy(patient)
    summary = summary_of(patient)
    fatigue, all_fatigue = table(summary, "Main").rows[0].cells[0], patient.entries.filter(name="fatigue")
    journal = Journal(patient)
    now, before = (journal.during("at", day_of(patient, ago + 89), day_of(patient, ago)) for ago in (0, 90))
    assert browser.get(fatigue.url).context["page"].paginator.count == all_fatigue.filter(now).count()
    assert browser.get(fatigue.aside_url).context["page"].paginator.count == all_fatigue.filter(before).count()
    assert [each.name for each in browser.get(lines(summary, "Faints")[0].url).context["page"]] == ["fainting"] * 2

    sheet = browser.get("/summary/").text.partition('id="sheet"')[2]
    kinds = {re.sub(r"=[^&]*|\d", "", url): url for url in map(html.unescape, re.findall(r'href="([^"]+)"', sheet))}
    assert len(kinds) >= 6
    assert {browser.get(url).status_code for url in kinds.values()} == {200}


def test_the_number_of_queries_does_not_grow(browser, patient, stranger):
    busy(patient)
    overfull(stranger)
    counts = []
    for person in (patient, stranger):
        browser.force_login(person)
        with CaptureQueriesContext(connection) as queries:
            assert on_screen(browser.get("/summary/"))
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 35


@pytest.mark.parametrize(
    ("key", "traces"),
    [
        ("medication:midodrine", ["midodrine", "changed 7 nov", "scalp"]),
        ("medication:sertraline", ["sertraline", "zoloft"]),
        ("medication:sumatriptan", ["sumatriptan"]),
        ("symptom:migraine", ["migraine"]),
        ("symptom:tingling", ["tingling"]),
        ("symptom:chest pain", ["chest pain"]),
        ("symptom:crash", ["26–28 nov", "crashes 6"]),
        ("alert:chest_pain", ["chest pain"]),
        ("section:medicines", ["midodrine 2.5|changed 7 nov", "dashes", "missed doses"]),
    ],
)
def test_something_left_out_is_gone_from_every_section(browser, patient, key, traces):
    busy(patient)
    whole, without = on_screen(browser.get("/summary/")).lower(), leave_out(browser, key).lower()
    assert [trace for trace in traces if re.search(trace, whole)] == traces
    assert [trace for trace in traces if re.search(trace, without)] == []
    assert "the patient chose what to include" in whole and "the patient chose what to include" in without


def test_what_is_left_out_is_never_called_none_logged(patient):
    busy(patient)
    keys = ["symptom:fainting", "symptom:near fainting", "symptom:wrist injury", "symptom:migraine", "symptom:crash"]
    assert said(summary_of(patient, *keys, "alert:chest_pain", "medication:midodrine"), "None logged") == []


def test_a_question_left_out_makes_room_and_stays_out_until_put_back(browser, patient):
    busy(patient)
    key = f"question:{patient.questions.get(text__contains='letter').pk}"
    assert "sitting down? and 1 more" in on_screen(browser.get("/summary/"))
    assert "triptans?Should I see a physiotherapist? Faints" in leave_out(browser, key)
    later = browser.get("/summary/", {"appointment": ""}).text
    assert f'value="{key}" checked' in later
    assert "letter" in leave_out(browser)


@pytest.mark.parametrize("keys", [["question:x"], ["mood:low"], ["symptom:\0"], [f"symptom:{n}" for n in range(501)]])
def test_a_bad_list_of_omissions_changes_nothing(browser, log, keys):
    log("rash")
    leave_out(browser, "symptom:rash")
    assert browser.post("/summary/leave-out/", {"leave_out": keys}).status_code == 400
    assert "Rash" not in on_screen(browser.get("/summary/"))


def test_a_clinician_sees_their_grant_and_nothing_else(client, patient, clinician, share_with):
    busy(patient)
    share = share_with(kinds=["symptom"], words=False, since=day_of(patient, 40), until=day_of(patient, 10))
    client.force_login(clinician)
    address = Journal(patient, share).url("summary")
    seen = on_screen(client.get(address, {"since": "2025-01-01"}))
    assert "Robin 31 Oct – 30 Nov 2025" in seen and "No earlier days are shared" in seen
    assert "Not shared stand test, hours upright" in seen and "Not shared emergency care" in seen

    # If nothing outside the grant can be inferred, erasing all of it changes nothing.
    patient.entries.exclude(pk__in=Journal(patient, share).entries()).delete()
    patient.entries.update(quote="")
    for related in (patient.courses, patient.stand_tests, patient.questions, patient.appointments, patient.alerts):
        related.all().delete()
    assert on_screen(client.get(address)) == seen
    assert "None of those days is shared" in client.get(address, {"until": "2025-10-01"}).text


def test_a_clinicians_previous_period_and_doses_stop_where_the_grant_does(patient, share_with):
    for ago in (5, 12, 17):
        entry(patient, ago, "fatigue", severity=ago / 2).save()
    course(patient, "midodrine", 2.5, stopped=14)
    course(patient, "midodrine", 5, started=14)
    summary = summary_of(patient, share=share_with(since=day_of(patient, 14), visited_on=day_of(patient, 9)))
    assert summary.sections[2].aside == "“Was” is 26 Nov – 30 Nov 2025, logged on 1 of 5 days"
    assert table(summary, "Main").rows[0].cells[1].aside == "was 6.0"
    (row,) = table(summary_of(patient, share=share_with(since=day_of(patient, 14))), "Medicines").rows
    assert (row.cells[0].aside, row.cells[0].detail) == ("to 5 mg", "")


def test_a_clinician_cannot_tell_what_the_patient_leaves_out(browser, patient, clinician, share_with, log):
    log("rash")
    leave_out(browser, "symptom:rash")
    browser.force_login(clinician)
    response = browser.get(Journal(patient, share_with()).url("summary"))
    assert "Rash" in on_screen(response) and "Leave things out" not in response.text


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("fainting", "Could the faint in the kitchen be related?"),
        ("dislocation", "Why does it keep dislocating?"),
        ("throbbing", "Is the throb a worry?"),
        ("night sweats", "Why am I sweating at night?"),
    ],
)
def test_another_form_of_a_word_is_left_out_with_it(browser, patient, name, question):
    visit = patient.appointments.create(title="GP", on=day_of(patient, -3))
    for text in (question, "Can I drive at night?"):
        patient.questions.create(appointment=visit, text=text)
    assert question in on_screen(browser.get("/summary/"))
    without = leave_out(browser, f"symptom:{name}")
    assert question not in without and "Can I drive at night?" in without
