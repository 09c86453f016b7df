from django.utils import timezone

from symptoms.summary import services
from symptoms.summary.selectors import usual_choices
from symptoms.viewing import Journal
from tests.symptoms.summary.journals import busy


def made_pdf(journal):
    pdf = services.request_pdf(journal=journal, choices=usual_choices(journal), paper="a4", key="one")
    services.make_pdf(pdf_id=pdf.pk)
    return journal.url("summary_pdf", pk=pdf.pk)


def test_a_pdf_is_offered_until_the_journal_changes(browser, patient, log):
    busy(patient)
    address = made_pdf(Journal(patient))
    assert address in browser.get("/summary/").text
    log("fainting")
    assert address not in browser.get("/summary/").text


def test_a_reader_cannot_download_what_has_since_been_deleted(client, patient, clinician, share_with, log):
    log("rash")
    address = made_pdf(Journal(patient, share_with()))
    client.force_login(clinician)
    assert client.get(address).content.startswith(b"%PDF")
    patient.entries.update(deleted_at=timezone.now())
    page = client.get(address, follow=True).text
    assert "The journal has changed" in page and address not in page
