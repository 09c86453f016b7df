import random

import pytest

from tests.voice.memory.search.history import TODAY, History
from voice.memory.search.index import Document, Index

CHAT = ["The bins go out tonight.", "My brother lives in Leeds.", "I watched a long film.", "The kettle broke again."]


def test_something_is_found_by_its_meaning_alone():
    history = History(*CHAT)
    wanted = history.said("I collect my prescriptions at Boots.")
    assert history.ids("pharmacy")[0] == wanted


def test_something_without_a_vector_is_found_by_any_form_of_its_words():
    history = History(*CHAT)
    wanted = history.said("We bought wheelchairs.", vector=b"")
    assert history.ids("buying a wheelchair")[0] == wanted


def test_a_reply_is_found_by_its_question_though_another_call_came_between():
    history = History(*CHAT)
    history.said("Who is your cardiologist?", conversation="a")
    other = history.said("Mrs Lindqvist.", conversation="b")
    reply = history.said("Mrs Okafor.", conversation="a")
    found = history.ids("my cardiologist")
    assert found.index(reply) == 1 < found.index(other)


def test_a_named_day_picks_among_like_reports():
    history = History()
    ids = {days: history.said("I fainted in the kitchen.", days_ago=days) for days in (30, 2, 0)}
    assert history.ids("fainting last Tuesday")[0] == ids[2]
    assert history.ids("fainting on 10 February")[0] == ids[30]
    assert history.ids("fainting")[0] == ids[0]


def test_yesterday_in_a_turn_is_the_day_before_it_was_said():
    history = History()
    wanted = history.said("I fell over yesterday.", days_ago=1)
    history.said("I fell over today.", days_ago=1)
    assert history.ids("falling over on 10 March")[0] == wanted


def test_a_named_speaker_comes_first():
    history = History()
    ids = {name: history.said("I have a cat.", speaker=name) for name in ("Ana Silva", "Ben")}
    assert history.ids("What is Ana's pet?")[0] == ids["Ana Silva"]
    assert history.ids("What is Ben's pet?")[0] == ids["Ben"]


def test_a_heavier_document_wins_a_tie():
    history = History()
    fact = history.said("My GP is Dr Okafor.", weight=1.1)
    history.said("My GP is Dr Okafor.")
    assert history.ids("my GP")[0] == fact


def test_hundreds_of_the_same_report_dont_hide_what_helps():
    history = History("Compression socks help with the dizziness.", *["I'm dizzy."] * 300)
    assert 0 in history.ids("I'm dizzy.")


def test_removed_documents_are_never_found_and_their_neighbours_close_up():
    chance, history, kept = random.Random(1), History(), {}
    for _ in range(150):
        if kept and chance.random() < 0.45:
            del kept[gone := chance.choice(list(kept))]
            history.index.remove([gone, "unknown"])
        else:
            conversation = chance.choice("ab")
            kept[history.said(chance.choice(CHAT), conversation=conversation)] = conversation
    latest, expected = {}, {}
    for id, conversation in kept.items():
        expected[id], latest[conversation] = latest.get(conversation), id
    assert len(history.index) == len(kept) > 0
    assert {hit.id: hit.follows for hit in history.index.search("kettle", today=TODAY, limit=999)} == expected


def test_a_document_replaces_one_with_its_id():
    index = Index()
    index.add(Document(id=id, text=text, on=TODAY) for id, text in [(1, "nausea"), (2, "sick nausea"), (1, "cough")])
    assert [hit.id for hit in index.search("nausea", today=TODAY, limit=5)] == [2, 1]


@pytest.mark.parametrize("text", ["", "?", "the", "😴", "9" * 5000, "dizzy " * 5000, "İ'ſ heart doctor"])
def test_odd_text_is_searched_and_judged_without_a_fault(text):
    history = History("", text)
    assert sorted(history.ids(text)) == [0, 1]
    assert "" not in history.answers(text) + history.bearing_on(text)


def test_a_vector_of_another_size_is_refused():
    with pytest.raises(ValueError, match="384 bytes"):
        History().said("Hello", vector=b"123")
