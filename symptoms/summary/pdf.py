"""A summary on paper. Typesetting runs in a child process, so that it takes nothing from the one that carries audio."""

import json
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.summary.models import Paper
from symptoms.summary.page import Summary

TYPESETTER = Path(__file__).with_name("typesetter.py")
MOST_SECONDS = 20
LETTER_COUNTRIES = frozenset({"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"})


def usual_paper(user: User) -> Paper:
    return Paper.LETTER if user.country_code in LETTER_COUNTRIES else Paper.A4


def language() -> str:
    return get_language() or settings.LANGUAGE_CODE


def render_pdf(summary: Summary, paper: str) -> bytes:
    document = {
        "summary": asdict(summary),
        "paper": paper,
        "language": language().partition("-")[0],
        "more": _("and %(count)s more"),
        "no_font": _("[?] stands for letters that no font here can print; the summary on screen shows them."),
    }
    # The child's errors can quote the patient, so they are captured and go no further.
    command = [sys.executable, "-I", str(TYPESETTER)]
    given = json.dumps(document).encode()
    return subprocess.run(command, input=given, capture_output=True, timeout=MOST_SECONDS, check=True).stdout
