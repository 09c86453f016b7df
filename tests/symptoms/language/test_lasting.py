import pytest

from tests.symptoms.language.patient import WEDNESDAY, only


@pytest.mark.parametrize(
    ("words", "began", "ended"),
    [
        ("I crashed on Monday and it lasted until Wednesday", 9, 11),
        ("I crashed last Friday until Sunday", 6, 8),
        ("I had a migraine on Sunday. It went on till yesterday", 8, 10),
        ("nausea from Monday until Tuesday", 9, 10),
        ("I crashed until noon", 11, 11),
    ],
)
def test_until_ends_a_symptom(words, began, ended):
    report = only(words)
    assert (report.at.day, report.ended_at.day) == (began, ended)
    assert report.at <= report.ended_at <= WEDNESDAY


@pytest.mark.parametrize("more", ["until Friday", "until tomorrow evening", "and it will last until Thursday"])
def test_an_end_that_is_yet_to_come_is_not_saved(more):
    report = only(f"I crashed on Monday {more}")
    assert (report.at.day, report.ended_at) == (9, None)
