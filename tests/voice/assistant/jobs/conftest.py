from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone

from symptoms.summary import services as summaries
from voice.assistant.announcing import mark_told
from voice.assistant.chat.services import send_message
from voice.assistant.jobs.queue import run_in_order
from voice.decisions.services import decide_in_order
from voice.thread import services as thread
from voice.thread.utterances import JunoTurn, PatientTurn


class Asker:
    """A patient in the chat or in a call, with the real decider and jobs, and no Celery."""

    def __init__(self, patient):
        self.patient, self.worker_is_up = patient, True
        self._keys, self.call = count(), None

    def types(self, text):
        """Returns what Juno wrote back."""
        return self._reply_to(send_message(owner=self.patient, text=text))

    def says(self, text, *, key=None, **values):
        self.call = self.call or thread.take_microphone(
            owner=self.patient, call_id=thread.start_call(owner=self.patient).pk
        )
        said = PatientTurn(key=key or f"said{next(self._keys)}", text=text, **values)
        latest = self.patient.turns.last()
        thread.commit_turn(call=self.call, said=said, spoken_at=timezone.now())
        return self._reply_to(latest)

    def hears(self, text, question=None):
        said = JunoTurn(key=f"reply{next(self._keys)}", text=text, question=question)
        thread.record_reply(call=self.call, said=said, spoken_at=timezone.now())

    def hears_the_question(self, *, characters=None, marked=True):
        """A full-duplex model's words are not marked as a question."""
        announcement = self.patient.announcements.last()
        self.hears(announcement.turn.text[:characters], announcement.turn.question if marked else None)
        mark_told(announcement)

    def waits(self):
        list(decide_in_order(owner=self.patient))
        return self.worker_is_up and run_in_order(owner=self.patient)

    def _reply_to(self, turn):
        self.waits()
        written = self.patient.turns.filter(call=None, speaker="juno", sequence__gt=turn.sequence if turn else 0)
        return " ".join(each.text for each in written)

    @property
    def states(self):
        return [job.state for job in self.patient.jobs.order_by("turn__sequence", "revision")]

    @property
    def announced(self):
        return [each.turn.text for each in self.patient.announcements.all()]

    @property
    def journal(self):
        return sorted(entry.name for entry in self.patient.entries.all())


@pytest.fixture
def asker(patient):
    return Asker(patient)


@pytest.fixture
def headaches(log):
    return [
        log(severity=severity, at=timezone.now() - timedelta(days=days)) for days, severity in ((3, 4), (2, 9), (1, 6))
    ]


@pytest.fixture
def typeset(patient, monkeypatch):
    """Does the long queue's part, without the typesetter's process."""
    monkeypatch.setattr(summaries, "render_pdf", lambda *_: b"%PDF-")
    return lambda: summaries.make_pdf(pdf_id=patient.summary_pdfs.get().pk)
