import os
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from juno import checkups
from tests.loopback.chat import Chat
from tests.loopback.decisions import FakeDecider, proposal
from tests.loopback.live import Live
from tests.loopback.server import KEY, serving
from tests.server import Installation, free_port
from voice.providers.access import access_for
from voice.providers.faults import record_fault
from voice.providers.models import ChatEndpoint


class Providers:
    def __init__(self):
        self.live, self.chat = Live(), Chat()
        headache = proposal("symptom", "headache", "a headache, about a six", severity=6)
        self.decider = FakeDecider([headache], symptom=0.97)
        self.chat.answers("small", "The latest I have is headache at 6 yesterday.")


@pytest.fixture
def providers(transactional_db, settings, patient):
    fakes = Providers()
    with serving(fakes.live, fakes.decider, fakes.chat) as base_url:
        settings.OPENAI_API_KEY, settings.OPENAI_BASE_URL, settings.EMBEDDED = KEY, base_url, True
        ChatEndpoint.objects.create(
            role="primary", label="OpenAI", base_url=base_url, model="small", key_name="OPENAI_API_KEY"
        )
        patient.consents.create(provider="openai")
        yield fakes


def doctor():
    """Its lines by what they are about, and whether it succeeded."""
    out = StringIO()
    try:
        call_command("doctor", stdout=out)
        healthy = True
    except CommandError:
        healthy = False
    return {line[6:].split(":")[0].split(" (")[0]: line for line in out.getvalue().splitlines()}, healthy


def test_a_healthy_provider_hears_only_invented_words_and_its_suspension_ends(providers, patient, log):
    log("zebra stripes")
    record_fault(provider="openai", purpose="live", code="insufficient_quota", fatal=True)

    lines, healthy = doctor()

    assert healthy and all(line.startswith("ok") for line in lines.values()), lines
    assert list(lines) == ["Database", "Queue", "Local models", "GPT-Live", "Decisions", "Chat primary"]
    assert access_for(patient).live
    [session] = providers.live.sessions
    assert "zebra" not in repr([session.commands, providers.decider.decisions.requests, providers.chat.requests])
    assert providers.live.violations + providers.decider.rejected + providers.chat.violations == []


def test_a_bad_key_is_named_as_the_cause_and_never_shown(providers, patient, settings):
    settings.OPENAI_API_KEY = "sk-mistyped"

    lines, healthy = doctor()

    assert not healthy and "sk-mistyped" not in repr(lines)
    for name in ("GPT-Live", "Decisions", "Chat primary"):
        assert lines[name].startswith("FAIL") and "key was refused" in lines[name]
    assert providers.live.handshakes == 1
    assert access_for(patient).recipients == []


def test_each_failure_has_its_own_line_and_spares_what_works(providers, patient):
    providers.live.refusal = (403, "forbidden")
    providers.decider.entries = []
    providers.chat.answers("small", "Take 40 mg of propranolol.")
    ChatEndpoint.objects.create(role="fallback", label="Ward", base_url="http://127.0.0.1:8", key_name="WARD_API_KEY")

    lines, healthy = doctor()

    assert not healthy
    assert "permissions" in lines["GPT-Live"] and "did not find the headache" in lines["Decisions"]
    assert "would not speak" in lines["Chat primary"] and "Set WARD_API_KEY" in lines["Provider settings"]
    access = access_for(patient)
    assert access.live is None and access.openai


def test_a_new_installation_with_no_key_is_healthy(tmp_path):
    result = Installation(tmp_path, new=True).run("doctor")

    assert result.returncode == 0
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["ok", "ok", "ok", "skip"]


def test_a_damaged_database_and_a_missing_redis_are_both_reported(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "juno.sqlite3").write_text("This is no database." * 100)

    result = Installation(tmp_path, new=True, REDIS_URL=f"redis://127.0.0.1:{free_port()}").run("doctor")

    database, queue, *_ = result.stdout.splitlines()
    assert "not a database" in database and "Check REDIS_URL" in queue
    assert result.returncode == 1 and "Traceback" not in result.stderr


def test_an_unknown_engine_is_refused_in_one_line(tmp_path):
    result = Installation(tmp_path, JUNO_ENGINE="fast").run("doctor")

    assert (result.returncode, result.stderr) == (1, "JUNO_ENGINE must be cascade, live or unset, not 'fast'.\n")


@pytest.mark.skipif("REDIS_URL" not in os.environ, reason="needs Redis")
def test_the_queue_is_healthy_only_with_a_worker(tmp_path, monkeypatch):
    monkeypatch.setattr(checkups, "WORKER_SECONDS", 0.3)
    with pytest.raises(checkups.Ailment, match="no worker took a task from turns or jobs"):
        checkups.check_queue()

    monkeypatch.setattr(checkups, "WORKER_SECONDS", 120)
    with Installation(tmp_path, REDIS_URL=os.environ["REDIS_URL"]) as juno:
        juno.start("celery", "--app", "juno", "worker")
        assert "so does a worker" in checkups.check_queue()
