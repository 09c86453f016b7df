import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from symptoms.summary.models import Paper
from symptoms.summary.pdf import render_pdf, usual_paper
from tests.symptoms.summary.journals import busy, overfull
from tests.symptoms.summary.reading import on_paper, on_screen, summary_of


def letters(text):
    return re.sub(r"[\s·]", "", text)


def test_screen_and_paper_say_the_same(browser, patient):
    busy(patient)
    screen = on_screen(browser.get("/summary/"))
    paper = on_paper(render_pdf(summary_of(patient), Paper.LETTER))
    paper = re.sub(r"\b[123]\. (?=[A-Z])", "", paper)  # on screen, the browser numbers the questions
    (screen_head, screen_body), (paper_head, paper_body) = (text.split("Questions for") for text in (screen, paper))
    assert letters(paper_body).replace("5100", "") == letters(screen_body)  # less the charts' scales
    assert sorted(letters(paper_head)) == sorted(letters(screen_head))


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_even_an_empty_journal_gives_one_tagged_page(patient, paper, size):
    pdf = PdfReader(BytesIO(render_pdf(summary_of(patient), paper)))
    assert [(round(page.mediabox.width), round(page.mediabox.height)) for page in pdf.pages] == [size]
    assert pdf.metadata.title == "Visit summary, 12 Sep – 10 Dec 2025"
    assert pdf.root_object["/Lang"] == "en" and "/StructTreeRoot" in pdf.root_object


def test_paper_follows_the_country(patient, stranger, clinician):
    assert list(map(usual_paper, (patient, stranger, clinician))) == [Paper.LETTER, Paper.A4, Paper.A4]


@pytest.mark.parametrize("word", ["exceptionally ", "W"])
def test_what_does_not_fit_is_counted_and_the_rest_is_on_the_page(patient, word):
    overfull(patient, word)
    content = render_pdf(summary_of(patient), Paper.LETTER)
    text = on_paper(content)
    for first, last, each, total in (
        ("Injuries", "Emergency care", "×", 26),
        ("Missed doses", "Side effects", "×", 26),
        ("Changes, latest first", "Unchanged", "Stopped", 27),
    ):
        part = text[text.index(first) : text.index(last)]
        assert part.count(each) + int(re.findall(r"and (\d+) more", part)[-1]) == total

    heights = []
    PdfReader(BytesIO(content)).pages[0].extract_text(
        visitor_text=lambda words, place, line, *_: words.strip() and heights.append(line[5] * place[3] + place[5])
    )
    assert min(heights) > 30 and max(heights) < 762
    assert text.endswith("Made with Juno on 10 Dec 2025.")


def test_names_stay_text_and_letters_without_a_font_are_marked(patient, log):
    for name in ("головная боль", '#panic("x") $a$', "*b* <c> @d \\", "rash \u0378\U0003fff0"):
        log(name)
    text = on_paper(render_pdf(summary_of(patient), Paper.A4))
    for name in ("Головная боль", '#panic("x") $a$', "*b* <c> @d \\", "Rash [?] ", "[?] stands for letters"):
        assert name in text
