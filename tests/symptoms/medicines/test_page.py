import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

MIDODRINE = {"name": "Gutron", "dose": "two point five milligrams", "parts": ["morning", "afternoon"]}


@pytest.fixture
def submit(client, patient):
    client.force_login(patient)
    return lambda route, *args, **data: client.post(reverse(route, args=args), data, follow=True).text


def test_a_medicine_is_added_changed_put_right_and_stopped(submit, patient):
    assert "2.5 mg, twice a day (morning, afternoon)" in submit("add_medicine", **MIDODRINE, started_on="2026-01-05")
    first = patient.courses.get(name="midodrine")
    page = submit("change_medicine", first.pk, dose="50", often="3", on="2026-02-01")
    assert "Changed midodrine to 50 mg, three times a day" in page

    second = patient.courses.get(stopped_on=None)
    page = submit("fix_medicine", second.pk, name="midodrine", dose="5 mg", often="3", started_on="2026-02-01")
    assert "Changed midodrine to 5 mg" in page
    assert "50 mg" not in page
    assert "Changed midodrine" not in submit("remove_medicine", second.pk)
    assert "Nothing on your list" in submit("stop_medicine", first.pk, on="2026-03-01")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"dose": "lots"}, "Start with one number"),
        ({"dose": "0 mg"}, "more than zero"),
        ({"dose": "9" * 30}, "less than or equal"),
        ({"started_on": "2999-01-01"}, "in the future"),
        ({"started_on": "0001-01-01"}, "before 1900"),
        ({"often": "1"}, "more times of day than doses"),
    ],
)
def test_a_bad_value_is_explained_and_what_was_typed_is_kept(submit, patient, data, message):
    page = submit("add_medicine", **MIDODRINE | data)
    assert message in page
    assert 'value="Gutron"' in page
    assert not patient.courses.exists()


def test_a_form_sent_twice_does_nothing_more(submit, patient):
    submit("add_medicine", **MIDODRINE, started_on="2026-01-05")
    assert "already on your list" in submit("add_medicine", **MIDODRINE)
    course = patient.courses.get()
    assert "before it began" in submit("stop_medicine", course.pk, on="2026-01-01")
    submit("change_medicine", course.pk, dose="5", on="2026-02-01")
    assert "already been stopped or changed" in submit("change_medicine", course.pk, dose="5", on="2026-02-01")
    assert patient.courses.count() == 2


def test_names_stay_text_and_more_medicines_take_no_more_queries(submit, client, log):
    counts = []
    for name in ("<b>頭痛薬</b>", "ibuprofen", "sumatriptan"):
        submit("add_medicine", name=name, often="as-needed", started_on="2026-01-05")
        log(name, kind="medication")
        with CaptureQueriesContext(connection) as queries:
            page = client.get(reverse("medicines")).text
        counts.append(len(queries))
    assert "&lt;b&gt;頭痛薬" in page
    assert "<b>頭痛薬" not in page
    assert len(set(counts)) == 1
