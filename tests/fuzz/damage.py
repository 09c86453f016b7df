"""Wholly random input is turned away at the door, so these start from good input and spoil a little of it."""

import re
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from django.db import transaction
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

import benchmarks


def options(text):
    return text.replace("\n", "").split("|")


NUMBERS = options("""0|00|-1|13|24|29|31|32|60|99|366|1899|9999|0.0|.5|1.|1,000|1,5|1/0|0/0|1e999|nan|inf|²|½|٣|①|0th
|31st|99th|24:00|0:60|99:99|12:30:61|2/30|0000-00-00|0001-01-01|9999-12-31|2026-02-30|+99:99|-24:00|999999
|2147483648""") + ["9" * digits for digits in (20, 400, 4400)]
WORDS = options("""zero|half|a million|nine hundred billion|point|minus|hundredth|February 30|29 February|the 31st|year
|years ago|weeks|months|days|hours|minutes|ago|in|last|next|every|since|until|between|before|midnight|noon|am|pm
|o'clock|quarter to|and|not|İ|ß|ſ|ﬁ|é|😀|\u200b|\u202e|'|"|(|\\|%s|{0}|<b>|-|/|:|,|.|?""")
WHENS = options("""{} {} ago|in {} {}|for {} {}|in the last {} {}|every {} {}|at {}|at {} pm|on the {}|since March {}
|on {} February|in {}|on 3 May {}""")
TOKEN = re.compile(r"\w+|\W")
ZONES = ["UTC", "America/New_York", "Pacific/Kiritimati", "Australia/Lord_Howe", "America/Santiago"]
EDGES = ["2028-02-29T12:00", "2026-12-31T23:59", "2027-01-01T00:00", "2026-03-08T03:00", "2026-11-01T01:30"]

awkward = st.sampled_from(NUMBERS) | st.sampled_from(WORDS) | st.text(max_size=3)
moments = st.builds(
    lambda moment, zone: datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone)),
    st.sampled_from(EDGES),
    st.sampled_from(ZONES),
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | awkward | st.sampled_from(["\0", "\ud800", 10**400]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(awkward, inner, max_size=2),
    max_leaves=3,
)


def effort(share):
    """That share of the profile's examples."""
    return settings(max_examples=round(settings().max_examples * share), suppress_health_check=list(HealthCheck))


@contextmanager
def rolled_back():
    """Examples share a test's database, and each must start from the same rows for a failure to repeat."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@st.composite
def spoilt(draw, texts, *, gap=""):
    """With a few numbers changed, or words replaced, added, dropped or moved."""
    tokens = TOKEN.findall(draw(texts)) or [""]
    chance = draw(st.randoms(use_true_random=True))  # Hypothesis's own choices would crowd at the start
    for _ in range(draw(st.integers(1, 3))):
        at = chance.randrange(len(tokens))
        numbers = [index for index, token in enumerate(tokens) if token.isdigit()] or [at]
        match draw(st.sampled_from(["number", "replace", "add", "drop", "move"])):
            case "number":
                tokens[chance.choice(numbers)] = draw(st.sampled_from(NUMBERS))
            case "replace":
                tokens[at] = gap + draw(awkward) + gap
            case "add":
                tokens.insert(at, gap + draw(awkward) + gap)
            case "drop":
                tokens[at] = ""
            case "move":
                other = chance.randrange(len(tokens))
                tokens[at], tokens[other] = tokens[other], tokens[at]
    return "".join(tokens)


@st.composite
def corrupt(draw, files):
    """Cut short, or with a few bytes changed."""
    data, chance = bytearray(draw(files)), draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(1, 3))):
        at = chance.randrange(len(data))
        data[at] = draw(st.integers(0, 255))
    return bytes(data[:at] if chance.random() < 0.1 else data)


def _said_in(name):
    lines = Path(benchmarks.__file__).with_name(f"{name}.txt").read_text().splitlines()
    return [re.split(r" =>| \|", line)[0].lstrip("> ") for line in lines if line and line[0] not in "#["]


SAID = [text for name in ("understanding", "facts", "requests", "questions") for text in _said_in(name)]
_whens = st.builds(
    str.format,
    st.sampled_from(WHENS),
    st.sampled_from([*NUMBERS, "a million", "zero", "half a"]),
    st.sampled_from(["minutes", "hours", "days", "weeks", "months", "years"]),
)
_dated = st.builds(lambda text, when: f"{text.rstrip('.?')} {when}", st.sampled_from(SAID), _whens)
sentences = spoilt(st.sampled_from(SAID), gap=" ") | _dated
