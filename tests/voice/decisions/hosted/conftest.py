import pytest
from django.utils import timezone

from accounts.services import OPENAI, give_consent
from symptoms.language.reader import warm_up
from voice.decisions.services import decide_in_order
from voice.thread import services as thread
from voice.thread.utterances import JunoTurn, PatientTurn


class Speaker:
    """A patient who has agreed to OpenAI, in a call with no sound."""

    def __init__(self, user):
        give_consent(user=user, provider=OPENAI)
        self.user = user
        self.call = thread.take_microphone(owner=user, call_id=thread.start_call(owner=user).pk)

    def commits(self, text, *, key=None, **values):
        said = PatientTurn(key=key or f"turn{self.call.turns.count()}", text=text, **values)
        thread.commit_turn(call=self.call, said=said, spoken_at=timezone.now())
        return self.call.turns.get(key=said.key)

    def says(self, text, **values):
        turn = self.commits(text, **values)
        self.is_decided()
        turn.refresh_from_db()
        return turn

    def hears(self, text, question=None):
        said = JunoTurn(key=f"reply{self.call.turns.count()}", text=text, question=question)
        thread.record_reply(call=self.call, said=said, spoken_at=timezone.now())

    def is_decided(self):
        return list(decide_in_order(owner=self.user))

    @property
    def journal(self):
        entries = self.user.entries.order_by("created_at")
        return [(e.name, e.value if e.severity is None else e.severity) for e in entries]

    @property
    def deciders(self):
        return [turn.decided_by for turn in self.call.turns.filter(speaker="patient")]


@pytest.fixture
def speaker(patient, model):
    return Speaker(patient)


@pytest.fixture(autouse=True, scope="session")
def _reader_is_loaded():
    """As in a worker. Loading it during a turn would make that turn overdue."""
    warm_up()
