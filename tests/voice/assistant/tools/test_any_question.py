"""A model can put together any step that the types allow. None may break a tool, or link to the wrong entries."""

import re
from datetime import date

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from symptoms.language.reports import Kind
from tests.symptoms.big_journal import fill_journal
from tests.voice.assistant.tools.days import ago
from voice.assistant.results import Answer
from voice.assistant.steps import AroundMedicine, Average, Compare, Count, Days, Last, List, Subject, Worst

NAMES = ["", "", " ", "pain", "fatigue", "crash", "midodrine", "sleep", "walking", "bp", "mood", "left", "%", "{0}"]
DAY = st.none() | st.integers(-3, 45).map(ago) | st.sampled_from([date.min, date.max])
RATING = st.sampled_from([None, None, None, 0, 7])
SUBJECT = st.builds(
    Subject,
    kind=st.none() | st.sampled_from(Kind),
    name=st.sampled_from(NAMES),
    present=st.sampled_from([True, True, False]),
    crash=st.sampled_from([False, False, False, True]),
    at_least=RATING,
    at_most=RATING,
)
PERIOD = st.builds(Days, since=DAY, until=DAY) | st.builds(
    AroundMedicine,
    medicine=st.sampled_from(["", "midodrine", "ibuprofen", "tablets", "zzz"]),
    change=st.sampled_from(["start", "stop", "dose", "any"]),
    side=st.sampled_from(["before", "after"]),
    days=st.sampled_from([None, 1, 3660]),
)
ABOUT = {"subject": SUBJECT, "period": PERIOD}
STEP = st.one_of(
    st.builds(Count, of=st.sampled_from(["entries", "days", "amount"]), **ABOUT),
    st.builds(Worst, end=st.sampled_from(["worst", "best", "highest", "lowest"]), **ABOUT),
    st.builds(Compare, other=st.none() | PERIOD, **ABOUT),
    *(st.builds(tool, **ABOUT) for tool in (List, Average, Last)),
)


def test_every_question_gets_whole_sentences_and_a_link_that_agrees_with_them(ask, patient, client):
    fill_journal(patient, entries=150, days=42)
    client.force_login(patient)

    @given(STEP)
    @settings(suppress_health_check=[HealthCheck.too_slow])
    def holds(step):
        result = ask(step)
        said = result.text if isinstance(result, Answer) else result.question
        assert re.fullmatch(r"[A-Z0-9].*[.?]", said)
        assert not re.search(r"None(?! of)|  | [.,]", said)
        for link in getattr(result, "links", ()):
            if promised := re.fullmatch(r"See the (\d+) entries", link.label):
                assert client.get(link.path).context["page"].paginator.count == int(promised[1])

    holds()
