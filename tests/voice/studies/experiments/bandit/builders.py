from itertools import count

from accounts.models import User
from voice.studies.experiments import services
from voice.studies.experiments.assigning import settings_for
from voice.studies.experiments.models import Assignment, Participation
from voice.studies.scoring.models import Score
from voice.thread.call_settings import CallKind
from voice.thread.models import Call
from voice.thread.voices.models import VoiceProfile

numbers = count()


def volunteers(how_many):
    people = User.objects.bulk_create(User(email=f"caller{next(numbers)}@example.org") for _ in range(how_many))
    Participation.objects.bulk_create(Participation(owner=person, takes_part=True) for person in people)
    return people


def variant(**settings):
    return services.save_variant(name=f"Variant {next(numbers)}", settings=settings or {"patience": 1.5})


def new_voice(**values):
    return variant(voice_profile=VoiceProfile.objects.create(name="Ada", **values).pk)


def draft(*variants, method="bandit", **values):
    values = {"name": "Waiting longer", "planned_patients": 100} | values
    return services.create_experiment(method=method, variants=variants or [variant()], **values)


def running(*variants, **values):
    experiment = draft(*variants, **values)
    services.start(experiment=experiment)
    return experiment


def calls(patient, kind=CallKind.USUAL):
    call = patient.calls.create()
    assert settings_for(call, kind) == call.assignment.settings
    return call.assignment


def scored(arm, people, **score):
    """A finished call in that arm for each of the people."""
    made = Call.objects.bulk_create(Call(owner=person) for person in people)
    Assignment.objects.bulk_create(Assignment(call=call, kind="usual", arm=arm, probability=0.5) for call in made)
    Score.objects.bulk_create(Score(call=call, **{"reward": 0.5} | score) for call in made)


def shares(experiment):
    return [arm.share for arm in experiment.arms.all()]
