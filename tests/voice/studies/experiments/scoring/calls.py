"""Calls to score: held on a controlled clock, or written straight into the database."""

from dataclasses import asdict
from datetime import timedelta
from itertools import count

from django.utils import timezone

from accounts.models import User
from tests.voice.conversation import Conversation
from voice.calls import events
from voice.calls.tracing.services import keep_moments
from voice.calls.tracing.trace import Mark, Moment
from voice.calls.tracing.tracer import Tracer
from voice.studies.scoring.measures import Measures
from voice.studies.scoring.models import Score
from voice.studies.scoring.reward import Weights, reward
from voice.studies.scoring.services import score_call

_numbers = count()


class TracedConversation(Conversation):
    def happens(self, event):
        if isinstance(event, events.Joined):
            self._tracer = Tracer()
        self._inbox.append(event)
        while self._inbox:
            event = self._inbox.popleft()
            effects = self._machine.handle(event, self.now)
            self._tracer.observe(event, effects, self.now)
            for effect in effects:
                self._perform(effect)
        keep_moments(call=self.call, moments=self._tracer.take())

    def hangs_up(self):
        self.happens(events.HungUp())
        return self.drops()

    def drops(self):
        self.happens(events.Disconnected())
        self.call.refresh_from_db()
        return score_call(self.call).measures


def new_patient():
    return User.objects.create(email=f"patient{next(_numbers)}@example.org")


def traced_call(owner, at=None, *, ended=True):
    at = at or timezone.now() - timedelta(hours=1)
    call = owner.calls.create(started_at=at, active_at=at, ended_at=at if ended else None)
    keep_moments(call=call, moments=[Moment(0, Mark.JOINED), Moment(1, Mark.ENDED if ended else Mark.DROPPED)])
    return call


def scored_call(owner, at=None, *, returned=None, **counts):
    measures = Measures(**counts)
    values = asdict(measures) | {"reward": reward(measures, Weights()), "returned": returned}
    return Score.objects.create(call=traced_call(owner, at), **values)
