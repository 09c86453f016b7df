from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from accounts.models import User
from voice.studies.experiments import services
from voice.studies.experiments.models import Assignment, Participation
from voice.studies.scoring.models import Score


def variant(name="Longer wait", **settings):
    return services.save_variant(name=name, settings=settings or {"patience": 1.5})


def running(*variants, name="Does waiting help?", method="bandit", **plan):
    experiment = services.create_experiment(name=name, method=method, variants=variants or [variant()], **plan)
    services.start(experiment=experiment)
    return experiment


def volunteer():
    patient = User.objects.create(email=f"volunteer-{uuid4().hex}@example.org")
    Participation.objects.create(owner=patient, takes_part=True)
    return patient


def scored_call(arm, reward, *, patient=None, days_ago=0, probability=0.5, **score):
    call = (patient or volunteer()).calls.create()
    at = timezone.now() - timedelta(days=days_ago)
    Assignment.objects.create(call=call, kind="usual", arm=arm, probability=probability, at=at)
    Score.objects.create(call=call, reward=reward, **score)
    return call
