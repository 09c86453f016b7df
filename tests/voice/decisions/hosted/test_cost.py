"""Building queries is most of what a turn costs a worker, so their number is its budget."""

import pytest

from accounts.services import OPENAI, withdraw_consent
from symptoms.language import embedder
from voice.decisions.tasks import decide_turns
from voice.memory.search import vectors

EARLIER = ["I slept six hours.", "My heart rate is ninety six.", "My sister has MS.", "Brain fog is an eight."] * 3


@pytest.fixture
def in_mid_call(speaker):
    for text in EARLIER:
        speaker.says(text)
        speaker.hears("Got it.")
    return speaker


@pytest.mark.parametrize(("decider", "most_queries"), [("local", 26), ("hosted", 34)])
def test_a_plain_turn_takes_few_queries(in_mid_call, decider, most_queries, django_assert_max_num_queries):
    if decider == "local":
        withdraw_consent(user=in_mid_call.user, provider=OPENAI)
    in_mid_call.commits("My headache is a four.")
    with django_assert_max_num_queries(most_queries):
        decide_turns(in_mid_call.user.pk)
    assert (in_mid_call.journal[-1], in_mid_call.deciders[-1]) == (("headache", 4), decider)


def test_a_plain_turn_is_embedded_once_to_be_both_kept_and_searched_with(speaker, monkeypatch):
    speaker.says("My sister has MS.")
    embedded = []
    monkeypatch.setattr(vectors, "embed", lambda texts: embedded.extend(texts) or embedder.embed(texts))
    turn = speaker.says("My headache is a four.")
    assert embedded == ["My headache is a four."]
    assert turn.passages.get().vector
