"""Calls that are really held, traced and scored, for a review to read."""

from itertools import count

from django.forms import model_to_dict

from accounts.models import User
from tests.voice.conversation import Conversation
from voice.calls import events
from voice.calls.tracing.trace import MOMENTS
from voice.calls.tracing.tracer import Tracer
from voice.studies.experiments.patients.services import set_participation
from voice.studies.review import job, services
from voice.studies.scoring.models import Score
from voice.studies.scoring.services import score_call

_numbers = count()


class TracedConversation(Conversation):
    def __init__(self, user):
        self._tracer = Tracer()
        super().__init__(user, greet=True)
        self.listens()

    def happens(self, event):
        self._inbox.append(event)
        while self._inbox:
            event = self._inbox.popleft()
            done = self._machine.handle(event, self.now)
            self._tracer.observe(event, done, self.now)
            for effect in done:
                self._perform(effect)

    def leaves(self, how=events.HungUp):
        self.pauses(0.5)
        self.happens(how())
        self.call.trace_parts.create(moments_json=MOMENTS.dump_python(self._tracer.take(), mode="json"))
        score_call(self.call)
        return self.user.calls.get(pk=self.call.pk)


def talked_over(patient):
    """They breathe for 0.9 s in the middle of a turn, which is longer than Juno usually waits."""
    caller = TracedConversation(patient)
    caller.says("My headache is a six.")
    caller.pauses(0.5)
    caller.tells("And my nausea is a four.")
    return caller.leaves()


def held_by_others(call, patients, *, reviewed=True):
    """The same call again, by that many new patients."""
    copies = []
    for _ in range(patients):
        owner = User.objects.create(email=f"caller{next(_numbers)}@example.org", timezone="UTC")
        set_participation(owner=owner, reviewed=reviewed)
        copies.append(copy := owner.calls.create(adaptation_json=call.adaptation_json))
        for turn in call.turns.values("key", "sequence", "speaker", "text", "spoken_at", "outcome_json"):
            copy.turns.create(owner=owner, decided_revision=1, **turn)
        for part in call.trace_parts.all():
            copy.trace_parts.create(moments_json=part.moments_json)
        Score.objects.create(call=copy, **model_to_dict(call.score, exclude=["id", "call"]))
    return copies


def reviewed():
    review = services.request_review()
    job.review_calls(review.pk)
    services.close_review(review_id=review.pk, finished=True)
    review.refresh_from_db()
    return review
