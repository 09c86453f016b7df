"""Keeps text as text in a spreadsheet, with apostrophes that can be taken off again."""

import re
import unicodedata

GUARD = "'"
FORMULA_STARTS = ("=", "+", "-", "@", "#")
# A spreadsheet turns "3/5" and "1-10" into dates, and "007" into 7. A small whole number comes back as it was.
FIGURES = re.compile(
    r"(?=.*\d)(?!(?:0|[1-9][0-9]{0,8})\Z)"
    r"(?:[\d\W]|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|[ap]m?|[etz])++|true|false",
    re.IGNORECASE | re.DOTALL,
)
# Where lists are written with semicolons, a spreadsheet starts a new cell after each of these, whatever the quotes.
INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?='|[ "]*+[=+\-@])""")
INNER_GUARD = re.compile(r"(?<=[;\t\r\n])'")


def guard(text: str) -> str:
    if not text:
        return text
    safe = INNER_FORMULA.sub(GUARD, text)
    if not _is_at_risk(text):
        return safe
    # A closing one holds on to trailing blanks, which readers trim.
    return GUARD + safe + (GUARD if _is_blank(safe[-1]) or safe.endswith(GUARD) else "")


def unguard(cell: str) -> str:
    if cell.startswith(GUARD):
        cell = cell[1:].removesuffix(GUARD)
    return INNER_GUARD.sub("", cell)


def _is_at_risk(text: str) -> bool:
    first = unicodedata.normalize("NFKC", text[0])  # a full-width equals sign starts a formula too
    edges = _is_blank(text[0]) or _is_blank(text[-1])
    return edges or first.startswith((*FORMULA_STARTS, GUARD)) or bool(FIGURES.fullmatch(text))


def _is_blank(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) in ("Cc", "Cf")
