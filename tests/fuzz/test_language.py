"""The journal's reader has properties of its own, in tests/symptoms/language/test_properties.py."""

from hypothesis import given
from hypothesis import strategies as st

from symptoms.language.reader import read
from symptoms.language.reports import Context
from symptoms.language.requests.reader import read_requests
from tests.fuzz.damage import SAID, effort, moments, rolled_back, sentences
from tests.voice.conversation import Conversation
from voice.assistant.language.reader import read_request
from voice.assistant.steps import Frozen
from voice.decisions.safety import Level, assess
from voice.memory.language.reader import read_for_memory
from voice.memory.search.dates import split_dates


@effort(2)
@given(sentences, moments)
def test_a_report_is_quoted_from_the_words_and_is_never_in_the_future(text, now):
    for report in read(text, Context(now=now)).reports:
        assert report.quote in text
        assert report.at <= now


@effort(2)
@given(sentences, moments)
def test_what_a_request_leaves_for_the_journal_was_said(text, now):
    request = read_request(text, context=Context(now=now), frozen=Frozen())
    for rest in (read_requests(text, Context(now=now)).rest, request.rest if request else ""):
        assert {letter for letter in rest if letter.isalnum()} <= set(text)


@effort(2)
@given(sentences, moments)
def test_memory_reads_any_words_the_same_way_twice(text, now):
    assert read_for_memory(text, now=now) == read_for_memory(text, now=now)


@effort(2)
@given(sentences, moments)
def test_the_days_in_a_search_run_forwards(text, now):
    spans, _rest = split_dates(text, now.date())
    assert all(span.first <= span.last for span in spans)


@effort(1)
@given(sentences)
def test_no_words_hide_an_emergency_that_came_before_them(text):
    assert assess(f"I can't breathe and my throat is closing. {text}").level == Level.EMERGENCY


@effort(0.15)
@given(turns=st.lists(sentences | st.sampled_from([*SAID, "yes", "no", "undo"]), min_size=1, max_size=3))
def test_any_typed_turns_are_kept_and_decided_without_a_fault(patient, caplog, turns):
    caplog.clear()
    turns = [text for turn in turns if (text := turn.replace("\0", "").strip()[:5000])]
    with rolled_back():
        caller = Conversation(patient, sound=False)
        for text in turns:
            caller.types(text)
            caller.listens()

        assert [record.exc_info for record in caplog.records if record.levelname == "ERROR"] == []
        assert not patient.turns.filter(failures__gt=0).exists()
