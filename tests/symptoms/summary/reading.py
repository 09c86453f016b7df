"""Ways to read a summary."""

import html
import re
from dataclasses import replace
from io import BytesIO

from django.utils.html import strip_tags
from pypdf import PdfReader

from symptoms.summary.build import build_summary
from symptoms.summary.choices import Omissions
from symptoms.summary.selectors import usual_choices
from symptoms.viewing import Journal


def summary_of(patient, *left_out, share=None):
    journal = Journal(patient, share)
    return build_summary(journal, replace(usual_choices(journal), omissions=Omissions(frozenset(left_out))))


def lines(summary, label):
    """The figures after that label, in any section."""
    found = [line for section in summary.sections for line in section.lines if line.label == label]
    return [figure for line in found for figure in line.figures]


def said(summary, label):
    return [f"{figure.text} {figure.aside}".strip() for figure in lines(summary, label)]


def table(summary, title):
    return next(section.table for section in summary.sections if section.title.startswith(title))


def on_screen(response):
    sheet = re.search(r'<article id="sheet".*</article>', response.text, re.DOTALL)[0]
    return " ".join(html.unescape(strip_tags(re.sub(r'role="img".*?</div>', ">", sheet))).split())


def on_paper(content):
    (page,) = PdfReader(BytesIO(content)).pages
    return " ".join(page.extract_text().replace("\u200b", "").split())
