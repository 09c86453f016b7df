from datetime import date, timedelta

import pytest

from symptoms.summary.pdf import render_pdf
from symptoms.summary.services import write_opening
from tests.symptoms.summary.reading import on_paper, said, summary_of

TEXT = "I get dizzy, and #had to *stop* working."
SHOWN = [f"“{TEXT}”"]


@pytest.fixture(autouse=True)
def _opening(patient, clock):
    write_opening(patient=patient, appointment=None, text=TEXT, counts_from=date(2025, 10, 1))


def shown(patient, *left_out, share=None):
    return said(summary_of(patient, *left_out, share=share), "10 Dec 2025")


def test_it_leads_the_pdf_as_plain_text(patient):
    paper = on_paper(render_pdf(summary_of(patient), "a4"))

    assert paper.index(TEXT) < paper.index("Questions for this visit")


@pytest.mark.parametrize("left_out", ["section:opening", "symptom:dizziness"])
def test_it_goes_with_what_is_left_out(patient, left_out):
    assert shown(patient, left_out) == []


def test_one_with_no_appointment_serves_the_next_and_no_later_one(patient, clock):
    patient.appointments.create(title="GP", on="2025-12-12")
    patient.appointments.create(title="Dentist", on="2025-12-20")
    assert shown(patient) == SHOWN

    clock.shift(timedelta(3))
    assert shown(patient) == []


@pytest.mark.parametrize(
    ("grant", "expected"),
    [
        ({"since": date(2025, 10, 1)}, SHOWN),
        ({"since": date(2025, 10, 2)}, []),
        ({"until": date(2025, 12, 9)}, []),
        ({"words": False}, []),
        ({"kinds": ["medication"]}, []),
    ],
)
def test_a_reader_needs_words_symptoms_and_every_day_that_it_counts(patient, share_with, grant, expected):
    assert shown(patient, share=share_with(**grant)) == expected
