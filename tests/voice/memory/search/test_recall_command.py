import io
import json

import pytest
from django.core.management import CommandError, call_command

ASK = '{"text": "my sister"}'


def turn(id=1, date="2026-03-01", text="Hello"):
    return json.dumps({"id": id, "date": date, "speaker": "Ana", "text": text})


@pytest.fixture
def recall(monkeypatch, capsys, tmp_path):
    """No database fixture, so any query would fail."""

    def run(turns, *lines):
        (file := tmp_path / "history.jsonl").write_text("\n".join(turns))
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        call_command("recall", file)
        return [json.loads(line)["ids"] for line in capsys.readouterr().out.splitlines()]

    return run


def test_each_question_gets_ten_ids_best_first(recall):
    turns = [turn(id, text="It rained.") for id in range(12)] + [turn("x", text="My sister is a nurse.")]
    first, second = recall(turns, ASK, "", '{"text": "weather"}')
    assert (len(first), first[0]) == (10, "x")
    assert second[0] != "x"


@pytest.mark.parametrize("date", ["2023-05-08T13:56+02:00", "8 May 2023", "1:56 pm on 8 May, 2023", "5/8/2023"])
def test_dates_may_be_spelled_many_ways(recall, date):
    turns = [turn(1, date), turn(2, "2023-06-01")]
    asked = ['{"text": "on 8 May 2023"}', '{"text": "yesterday", "now": "2023-05-09"}', '{"text": "today"}']
    assert recall(turns, *asked) == [[1, 2], [1, 2], [2, 1]]


def test_an_empty_history_finds_nothing(recall):
    assert recall([], ASK) == [[]]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("{", "Invalid JSON"),
        ('{"id": 2, "date": "2026-03-01"}', "text: Field required"),
        (turn(2, "soon"), "date: .*expected a date"),
        (turn(2, "8 May"), "date: .*with its year"),
        (turn(2, 7), "date: .*expected a date"),
        (turn(1), "id: already used"),
        (turn(2, text="a" * 20_001), "text: .*at most 20000"),
        (turn(2, text="a" * 300_000), "longer than 256 KB"),
    ],
    ids=range(8),
)
def test_a_bad_turn_is_named_by_its_line(recall, bad, cause):
    with pytest.raises(CommandError, match=f"history.jsonl, line 2: {cause}"):
        recall([turn(), bad], ASK)


def test_a_bad_question_is_named_by_its_line(recall):
    with pytest.raises(CommandError, match="Standard input, line 2: text"):
        recall([turn()], ASK, '{"text": 3}')


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Could not read .*gone: No such file"):
        call_command("recall", tmp_path / "gone")
