"""Writes out what the synthesiser would otherwise spell or stumble on."""

import re

_READINGS = {
    re.compile(pattern, re.IGNORECASE): reading
    for pattern, reading in {
        r"(?<=\d)/10\b": " out of ten",
        r"(?<![\d/])(\d{2,3}) ?/ ?(?=[3-9]\d\b(?!/)|1\d\d\b)": r"\1 over ",  # a blood pressure, and never a date
        r"(?<![\d/-])(\d{1,3})[-–](?=\d{1,3}(?![\d/-]))": r"\1 to ",
        r"\bmm ?Hg\b": "millimetres of mercury",
        # It can't hum, and would say the letters.
        r"\bm+[- ]?hm+\b": "uh-huh",
        r"(?<!\d )\bmm+\b": "hmm",
        r"\bME/CFS\b": "M E, C F S",
        r"\bPEM\b": "P E M",
        r"\bLDN\b": "L D N",
        r"\bHRV\b": "H R V",
        r"\bMCAS\b": "em-cass",
        r"\bhEDS\b": "H E D S",
        r"\b(?-i:EDS)\b": "E D S",
        r"(?<=\d)(?=(?:mg|mcg|ml|kg)\b)": " ",
        r"\bkg\b": "kilograms",
        r"\bmg\b": "milligrams",
        r"\bmcg\b": "micrograms",
        r"\bml\b": "millilitres",
        # The synthesiser reads text in double brackets as phonemes, and entry names are the patient's own text.
        r"[\[\]]": " ",
    }.items()
}
_HUNDREDS = re.compile(r"(?<!\d[.,:-])\b(?:(\d{1,3}),?)?([1-9])(\d\d)(?!\d|[,:-]\d)\b")


def with_hundreds_apart(text: str) -> str:
    """From digits, the synthesiser makes one word of "onehundredand", which some voices garble."""
    return _HUNDREDS.sub(_in_parts, text)


def _in_parts(number: re.Match[str]) -> str:
    thousands, hundreds, rest = number.groups()
    before = f"{thousands} thousand " if thousands else ""
    return f"{before}{hundreds} hundred" + (f" and {int(rest)}" if int(rest) else "")


def pronounceable(text: str) -> str:
    for pattern, reading in _READINGS.items():
        text = pattern.sub(reading, text)
    return text


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!])\s+", text.strip()) if text.strip() else []
