from html import unescape

import numpy as np
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from tests.voice.studies.builders import make_round, respond
from tests.voice.studies.results.crowds import fill, prefer
from voice.studies.models import State
from voice.thread.voices.models import Occasion, Promotion
from voice.thread.voices.selectors import default_profile, promoted

pytestmark = pytest.mark.django_db


def words(response):
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text)).split())


def results(desk, round):
    return words(desk.get(reverse("round_results", args=[round.pk])))


def closed(*names):
    return make_round(*names, state=State.CLOSED)


@pytest.mark.parametrize(
    ("names", "counts", "sentence", "times"),
    [
        (["Alder", "Birch"], [40, 73, 58], "73 picked Alder and 58 picked Birch.", 22),
        (["Alder"], [63, 67], "67 picked Alder and 63 picked Juno.", 79),
    ],
)
def test_close_favourites_are_said_to_establish_no_winner(desk, names, counts, sentence, times):
    page = results(desk, prefer(closed(*names), counts))
    assert "No clear winner" in page
    assert f"{sentence} That could be chance: it doesn’t establish a winner between them." in page
    assert f"about {times} times in 100" in page
    assert "Two lines are not a call." in page


def test_two_voices_can_beat_the_control_with_neither_winning(desk):
    page = results(desk, fill(closed(), [[3, 6, 5], [2, 5, 6], [4, 6, 6]] * 20))
    assert "No clear winner" in page
    assert "Alder and Birch each did clearly better than the current voice, Juno." in page


@pytest.mark.parametrize(("counts", "headline"), [([10, 70, 20], "Alder wins"), ([70, 10, 20], "current voice, wins")])
def test_a_wide_lead_is_called_a_win(desk, counts, headline):
    assert headline in results(desk, prefer(closed(), counts))


def test_a_win_on_scores_admits_that_the_favourites_could_be_chance(desk):
    round = fill(closed(), [[3, 6, 4], [4, 6, 5], [3, 5, 5]] * 57, favourites=[0] * 40 + [1] * 73 + [2] * 58)
    assert "The count of favourites, taken alone, could be chance." in results(desk, round)


def test_a_rewriter_learns_which_way_a_pace_is_off(desk):
    pace = np.array([[4, 2, 5], [3, 3, 6], [5, 2, 6]] * 10)
    page = results(desk, fill(closed(), [[4, 4, 4]] * 30, others=[pace]))
    assert "would explain. Towards “Too slow”: Alder. Towards “Too fast”: Birch." in page


def test_a_lead_that_barely_passes_is_explained(desk):
    page = results(desk, prefer(closed("Alder"), [39, 60]))
    assert "Alder passes the usual 5% test against the current voice, but not the stricter one" in page


def test_an_open_round_names_no_winner_before_its_target(desk):
    round = prefer(make_round(target=60), [2, 35, 3])
    page = results(desk, round)
    assert "Alder leads so far" in page
    assert "wait for the target" in page

    assert "Alder wins" in results(desk, prefer(round, [0, 20, 0]))


def test_the_page_makes_sense_with_nobody_and_with_one_listener(desk):
    assert "This round hasn’t opened." in results(desk, make_round(state=State.DRAFT))
    round = make_round()
    assert "when the first listener finishes" in results(desk, round)

    respond(round, [3, 6, 4])

    page = results(desk, round)
    assert "Too few listeners to tell" in page
    assert not {"inf", "nan", "+inf)"} & set(page.split())


def test_more_listeners_take_no_more_queries(desk):
    def queries(listeners):
        round = fill(closed(), [[3, 6, 4]] * listeners, comment=lambda *_: "Soft")
        with CaptureQueriesContext(connection) as made:
            results(desk, round)
        return len(made)

    assert queries(2) == queries(40)


def test_comments_stay_text_and_come_in_pages_for_each_voice(desk):
    round = fill(closed(), [[3, 6, 4]] * 51, comment=lambda row, voice: f"<img src=x> {voice}/{row}.")
    address, alder = reverse("round_comments", args=[round.pk]), round.candidates.get(profile__name="Alder")

    first, second = (desk.get(address, {"voice": alder.pk, "page": page}) for page in (1, 2))

    assert [rating.comment for rating in second.context["page"]] == ["<img src=x> 1/0."]
    assert f"?voice={alder.pk}&amp;page=2" in first.text
    for response in (first, desk.get(reverse("round_results", args=[round.pk]))):
        assert "&lt;img src=x&gt;" in response.text
        assert "<img" not in response.text
    assert "Page 1 of 4" in words(desk.get(address, {"voice": "?", "page": "?"}))


@pytest.mark.parametrize("occasion", Occasion)
def test_a_voice_promoted_with_a_double_click_is_undone_with_one(desk, admin, occasion):
    round = prefer(closed(), [2, 30, 3])
    alder = round.candidates.get(profile__name="Alder")
    for _ in range(2):
        choice = {"candidate": alder.pk, "occasion": occasion}
        response = desk.post(reverse("promote_voice", args=[round.pk]), choice, follow=True)
    promotion = Promotion.objects.get()
    assert f"Alder is now {occasion.label}." in words(response)
    assert (promoted(occasion), promotion.by) == (alder.profile, admin)

    undo = reverse("undo_promotion", args=[round.pk, promotion.pk])
    assert undo in response.text
    assert "Undone." in words(desk.post(undo, follow=True))
    assert (promoted(occasion), default_profile().name) == (None, "Juno")


def test_only_a_voice_of_that_round_can_be_promoted(desk):
    choice = {"candidate": closed("Cedar").candidates.last().pk, "occasion": "weekends"}
    page = words(desk.post(reverse("promote_voice", args=[closed().pk]), choice, follow=True))
    assert "Choose one of this round’s voices." in page
    assert "Choose between the default voice and the exhausted-day voice." in page
    assert not Promotion.objects.exists()


def test_the_next_round_is_offered_until_there_is_one(desk):
    round = prefer(make_round("Alder", "Birch", "Cedar"), [5, 1, 20, 30])
    assert "Another round keeps Cedar and Birch" in results(desk, round)

    desk.post(reverse("next_round", args=[round.pk]), {"final": "1"})

    page = results(desk, round)
    assert "Go on to: Final round" in page
    assert "Another round keeps" not in page


def test_an_admin_is_told_whom_closing_would_cut_off(desk):
    round = prefer(make_round(), [5, 1, 20])
    assert "may be resting" not in results(desk, round)

    round.listeners.create(browser="resting", stage="listening")

    assert "1 listener hasn’t finished, and may be resting" in results(desk, round)


def test_level_voices_are_not_said_to_have_a_gap(desk):
    page = results(desk, prefer(closed(), [12, 2, 2]))
    assert "both scored" not in page

    page = results(desk, prefer(closed(), [2, 10, 10]))
    assert "Alder and Birch both scored 4.9" in page
    assert "Alder and Birch tie, with 10 each" in page


def test_a_mean_rounds_as_it_does_beside_a_rewrite(desk):
    assert "Alder scored 4.3" in results(desk, fill(closed("Alder"), [[4, 4]] * 9 + [[4, 5]] * 3))


def test_a_pace_that_divides_listeners_is_not_left_looking_best(desk):
    round = fill(closed("Alder"), [[4, 4]] * 12, others=[np.array([[1, 5], [7, 4]] * 6)])

    page = results(desk, round)

    assert "Alder’s scores keep nearest the middle" in page
    assert "Juno’s mean is nearer, but only because high and low scores cancel out" in page


def test_an_interval_that_clears_zero_without_counting_is_explained(desk):
    assert "A line can clear zero" in results(desk, prefer(closed(), [20, 35, 20]))
    assert "A line can clear zero" not in results(desk, prefer(closed(), [20, 50, 20]))
