from itertools import count

from django.utils import timezone

from accounts.models import User
from voice.providers.addresses import provider_at
from voice.studies.comparison import services
from voice.studies.comparison.conversations import conversations
from voice.studies.comparison.models import Pair, Run
from voice.studies.comparison.questions import QUESTIONS
from voice.studies.experiments.patients.services import set_participation

PROVIDER = provider_at("http://127.0.0.1:9/v1")
PRIMARY = {"role": "primary", "provider": PROVIDER, "model": "heron", "text": "That is in your journal."}
SHADOW = {"role": "shadow", "provider": f"shadow:{PROVIDER}", "model": "otter", "text": "I have that now."}
DONE = {"result": "completed", "speakable_ms": 400}
TIED = {question.key: "both" for question in QUESTIONS}

_numbers = count(1)


def someone(*, turns_read=True):
    person = User.objects.create(email=f"person{next(_numbers)}@example.org")
    set_participation(owner=person, turns_read=turns_read)
    return person


def say(call, speaker, text, **values):
    number = next(_numbers)
    values = {"key": str(number), "sequence": number, "spoken_at": timezone.now()} | values
    return call.turns.create(owner=call.owner, speaker=speaker, text=text, **values)


def exchange(owner, words="My zebra aches.", *, primary=(), shadow=(), call=None, **values):
    """A patient's turn, which both models answered."""
    turn = say(call or owner.calls.create(), "patient", words, **values)
    turn.reply_attempts.create(request_id="reply", **PRIMARY | DONE | {"committed_ms": 410} | dict(primary))
    turn.reply_attempts.create(request_id="reply", **SHADOW | DONE | dict(shadow))
    return turn


def invented_pairs(how_many, *, primary=(), shadow=()):
    run = Run.objects.create(under_way=None)
    return [
        Pair.objects.create(
            primary_sample=run.samples.create(conversation=key, **PRIMARY | DONE | dict(primary)),
            shadow_sample=run.samples.create(conversation=key, **SHADOW | DONE | dict(shadow)),
        )
        for key in list(conversations())[:how_many]
    ]


def judge(pair, **yes_for):
    """For each question named, the role of the only reply that gets a yes."""
    sides = {"shadow": "a", "primary": "b"} if pair.shadow_first else {"shadow": "b", "primary": "a"}
    services.judge(pair=pair, picks=TIED | {question: sides[role] for question, role in yes_for.items()})
