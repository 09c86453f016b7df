import pytest

from tests.voice.studies.builders import make_round, respond
from tests.voice.studies.results.crowds import fill
from voice.studies.models import Listener
from voice.studies.results.selectors import answers_to, feedback, leaders

pytestmark = pytest.mark.django_db


def names(candidates):
    return [candidate.profile.name for candidate in candidates]


def test_the_leaders_are_the_best_scored_and_never_the_control():
    round = fill(make_round("Alder", "Birch", "Cedar"), [[7, 2, 4, 5]])
    assert names(leaders(round)) == ["Cedar", "Birch"]


def test_favourites_settle_a_tie_between_leaders():
    assert names(leaders(fill(make_round(), [[3, 5, 5]], favourites=[2]), 1)) == ["Birch"]


def test_on_a_scale_whose_middle_is_best_the_leader_is_nearest_to_it():
    round = fill(make_round(), [[1, 7, 4]])
    round.study.scales.update(middle_is_best=True)
    assert names(leaders(round, 1)) == ["Birch"]


def test_only_those_who_finished_this_round_are_counted():
    round = make_round()
    respond(round, [1, 2, 3])
    respond(make_round(), [7, 7, 7])
    Listener.objects.filter(pk=respond(round, [7, 6, 5]).pk).update(stage=Listener.Stage.LISTENING)
    respond(round, [7, 6, 5]).ratings.all().delete()  # as if they withdrew between two queries

    answers = answers_to(round)

    assert answers.listeners == 1
    assert next(iter(answers.scores.values())).tolist() == [[1, 2, 3]]
    assert answers.picks["favourite"] == [0, 0, 1]


def test_a_rewriter_gets_one_voices_means_tags_and_comments():
    round = make_round()
    tag = round.study.tags.get()
    fill(round, [[1, 2, 7], [1, 5, 7]], tags=lambda _, voice: [tag.pk] if voice else [], comment=lambda *at: f"At {at}")
    Listener.objects.filter(pk=respond(round, [7, 7, 7], comment="Unfinished").pk).update(stage="listening")

    found = feedback(round.candidates.get(profile__name="Alder"))

    assert [(scale.name, mean) for scale, mean in found.means] == [("Overall", 3.5), ("Pace", 4)]
    assert (found.listeners, found.tags, found.comments) == (2, [(tag, 2)], ["At (1, 1)", "At (0, 1)"])
