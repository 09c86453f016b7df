"""The queue here is a list, so that a test can lose, repeat and delay its messages."""

from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.db import connection

from accounts.sharing.services import revoke
from symptoms.summary import services, tasks
from symptoms.summary.models import State, SummaryPdf
from symptoms.summary.selectors import usual_choices
from symptoms.viewing import Journal
from tests.symptoms.summary.reading import on_paper

HTMX = {"HX-Request": "true"}


class Killed(BaseException):
    """As when the worker's process ends: no handler runs."""


@pytest.fixture(autouse=True)
def queue(monkeypatch):
    messages = []
    monkeypatch.setattr(tasks.make_pdf, "delay", messages.append)
    monkeypatch.setattr(services.transaction, "on_commit", lambda send, robust: send())
    return messages


@pytest.fixture
def typesetter(monkeypatch):
    """What happens at each attempt: the file, an error, or a function that gives the file."""
    outcomes = []

    def render(summary, paper):
        outcome = outcomes.pop(0)
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome() if callable(outcome) else outcome

    monkeypatch.setattr(services, "render_pdf", render)
    return outcomes


def work(queue):
    while queue:
        tasks.make_pdf(queue.pop(0))


def ask(patient, key="one", share=None):
    journal = Journal(patient, share)
    return services.request_pdf(journal=journal, choices=usual_choices(journal), paper="a4", key=key)


def stored():
    return [(state, bytes(content)) for state, content in SummaryPdf.objects.values_list("state", "content")]


def test_a_patient_asks_waits_and_downloads_what_they_previewed(browser, log, queue):
    log("fatigue")
    log("rash")
    browser.post("/summary/leave-out/", {"leave_out": "symptom:rash"})
    for _ in range(2):
        waiting = browser.post("/summary/pdf/?since=2025-12-01", {"paper": "us-letter"}, headers=HTMX).text
    progress = f"/summary/pdf/{SummaryPdf.objects.get().pk}/"
    assert f'hx-get="{progress}"' in waiting
    assert (browser.get(progress).status_code, browser.get(f"{progress}file/").status_code) == (204, 404)

    browser.post("/summary/leave-out/")  # too late for this one
    work(queue)
    assert f'href="{progress}file/"' in browser.get(progress).text
    download = browser.get(f"{progress}file/")
    assert download["Content-Disposition"] == 'attachment; filename="visit-summary-2025-12-10.pdf"'
    text = on_paper(download.content)
    assert "Logged on 1 of 10 days" in text and "Fatigue" in text and "Rash" not in text


def test_a_file_is_offered_only_for_the_choices_that_made_it(browser, patient, queue, typesetter):
    typesetter.append(b"file")
    ask(patient)
    work(queue)
    assert "Download the PDF" in browser.get("/summary/").text
    assert "Download the PDF" not in browser.post("/summary/leave-out/", {"leave_out": "symptom:x"}, headers=HTMX).text


def test_repeated_requests_and_messages_make_one_file(patient, queue, typesetter):
    pdf = ask(patient)
    assert ask(patient) == pdf
    typesetter.extend([lambda: tasks.make_pdf(str(pdf.pk)) or b"first", b"second"])
    work(queue * 3)
    assert (stored(), typesetter) == ([(State.READY, b"first")], [b"second"])


def test_the_sweeper_sends_a_lost_message_again(patient, queue, typesetter, clock):
    typesetter.append(b"file")
    ask(patient)
    queue.clear()
    tasks.sweep_pdfs()
    assert queue == []
    clock.shift(services.LOST_AFTER)
    tasks.sweep_pdfs()
    work(queue)
    assert stored() == [(State.READY, b"file")]


def test_a_worker_given_up_for_dead_cannot_replace_the_file(patient, queue, typesetter, clock):
    def stall():
        clock.shift(services.ABANDONED_AFTER)
        tasks.sweep_pdfs()
        work(queue)
        return b"late"

    typesetter.extend([stall, b"second attempt"])
    ask(patient)
    work(queue)
    assert stored() == [(State.READY, b"second attempt")]


def test_a_job_that_keeps_killing_its_worker_is_failed(patient, queue, typesetter, clock):
    ask(patient)
    for _ in range(services.MOST_ATTEMPTS):
        typesetter.append(Killed())
        with pytest.raises(Killed):
            work(queue)
        clock.shift(services.ABANDONED_AFTER)
        tasks.sweep_pdfs()
    assert (stored(), queue) == ([(State.FAILED, b"")], [])


def test_a_failure_is_shown_and_can_be_retried(browser, patient, queue, typesetter):
    typesetter.extend([OSError(), b"file"])
    ask(patient)
    work(queue)
    assert "couldn’t make the PDF" in browser.get("/summary/").text
    assert "Making the PDF" in browser.post("/summary/pdf/", {"paper": "a4"}, follow=True).text
    work(queue)
    assert stored() == [(State.READY, b"file")]


def test_no_transaction_is_open_while_it_typesets(patient, queue, typesetter):
    typesetter.append(lambda: bytes([len(connection.atomic_blocks)]))
    ask(patient)
    work(queue)
    assert stored() == [(State.READY, bytes([len(connection.atomic_blocks)]))]  # just the test's own


def test_each_person_has_only_so_many(browser, patient, stranger, queue):
    for n in range(services.MOST_UNFINISHED):
        ask(patient, str(n))
    with pytest.raises(ValidationError):
        ask(patient, "more")
    assert "already being made" in browser.post("/summary/pdf/", {"paper": "us-letter"}, headers=HTMX).text
    ask(stranger)

    for n in range(services.MOST_KEPT + 2):
        patient.summary_pdfs.update(state=State.READY)
        ask(patient, f"later {n}")
    assert patient.summary_pdfs.count() == services.MOST_KEPT
    assert patient.summary_pdfs.last().key == "later 2"


def test_a_file_is_erased_after_a_day(browser, patient, queue, typesetter, clock):
    typesetter.append(b"file")
    address = f"/summary/pdf/{ask(patient).pk}/file/"
    work(queue)
    clock.shift(timedelta(hours=23))
    tasks.sweep_pdfs()
    assert browser.get(address).content == b"file"
    clock.shift(timedelta(hours=1))
    assert browser.get(address).status_code == 404
    tasks.sweep_pdfs()
    assert stored() == []


def test_a_shares_file_obeys_the_grant_and_is_its_requesters_while_it_stands(
    client, patient, clinician, share_with, log, queue
):
    log("fatigue")
    log("midodrine", kind="medication")
    share, other = share_with(kinds=["symptom"]), share_with()
    pdf = ask(patient, share=share)
    work(queue)

    def download(person, through):
        client.force_login(person)
        return client.get(Journal(patient, through).url("summary_pdf", pk=pdf.pk))

    text = on_paper(download(clinician, share).content)
    assert "Fatigue" in text and "Midodrine" not in text
    refused = [download(patient, None), download(patient, share), download(clinician, other)]
    revoke(share=share)
    assert {response.status_code for response in [*refused, download(clinician, share)]} == {404}


def test_nothing_is_made_for_a_share_that_ended_while_it_waited(patient, share_with, queue):
    share = share_with()
    ask(patient, share=share)
    revoke(share=share)
    work(queue)
    assert stored() == []
