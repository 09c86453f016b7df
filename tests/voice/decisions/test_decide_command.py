import io
import json

import pytest
from django.core.management import CommandError, call_command


@pytest.fixture
def decide(monkeypatch, capsys):
    """No database fixture, so any query would fail."""

    def run(*lines):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        call_command("decide")
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_each_line_gives_its_entries_and_safety_level(decide):
    answer = {"text": "About a six.", "question": "How bad is the nausea?", "now": "2026-03-11T15:00:00-04:00"}
    first, second = decide(json.dumps(answer), "", json.dumps({"text": "I want to kill myself."}))

    [entry] = first["entries"]
    assert (entry["name"], entry["severity"], entry["at"]) == ("nausea", 6, "2026-03-11T15:00:00-04:00")
    assert "id" not in entry
    assert (first["safety"], second["safety"]) == ("none", "emergency")


@pytest.mark.parametrize(
    ("line", "cause"),
    [("{", "Invalid JSON"), ("{}", "text: Field required"), ('{"text": "a", "now": "2026-03-11T15:00"}', "timezone")],
)
def test_a_bad_line_is_named_with_its_cause(decide, line, cause):
    with pytest.raises(CommandError, match=f"Line 2: .*{cause}"):
        decide('{"text": "Hello."}', line)
