import re

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.voice.studies.experiments.comparison.records import TIED, exchange, invented_pairs, judge, say, someone
from voice.memory import forgetting
from voice.studies.comparison.models import Pair, Source
from voice.studies.comparison.selectors import MOST_PAIRS_EACH
from voice.studies.comparison.services import draw_pair
from voice.studies.experiments.models import Participation
from voice.studies.experiments.patients.services import set_participation

pytestmark = pytest.mark.django_db


def address(pair):
    return reverse("blind_pair", args=[pair.pk])


def draw():
    return draw_pair(source=Source.PATIENTS)


def test_the_page_is_the_same_whichever_model_wrote_which_reply(office, endpoints):
    (pair,) = invented_pairs(
        1, primary={"text": "<think>I am heron</think>One.  Shall I go on?"}, shadow={"text": "Two"}
    )
    Pair.objects.update(shadow_first=False)
    first = office.get(address(pair)).text
    for record, text in zip(pair.records, ("Two.", "One."), strict=True):
        record.text = text
        record.save()
    Pair.objects.update(shadow_first=True)
    second = office.get(address(pair)).text

    assert len({re.sub(r"\w{64}", "token", page) for page in (first, second)}) == 1
    assert first.index("One.") < first.index("Two.")
    assert not re.search("heron|otter|shadow|127.0.0.1", first)


def test_sides_are_shuffled():
    assert {Pair().shadow_first for _ in range(60)} == {True, False}


@pytest.mark.parametrize(("shadow_first", "lead"), [(True, 1), (False, -1)])
def test_a_yes_is_a_win_except_for_presuming_and_overclaiming(office, shadow_first, lead):
    (pair,) = invented_pairs(1)
    Pair.objects.update(shadow_first=shadow_first)

    office.post(address(pair), dict.fromkeys(TIED, "a") | {"character": "neither", "hands_back": "b"})

    leads = {"answers": lead, "easy": lead, "unasked": -lead, "overclaims": -lead, "character": 0, "hands_back": -lead}
    assert Pair.objects.get().leads == leads


def test_judging_leads_from_pair_to_pair_and_the_first_answer_stands(office):
    invented_pairs(2)
    first = office.post(reverse("next_pair", args=["invented"])).url
    second = office.post(first, TIED).url

    assert "first answer stands" in office.post(first, dict.fromkeys(TIED, "a"), follow=True).text
    assert "No pair is left" in office.post(second, {"skip": ""}, follow=True).text
    assert [pair.leads for pair in Pair.objects.order_by("pk")] == [dict.fromkeys(TIED, 0), None]


def test_a_missing_answer_is_asked_for_and_the_others_are_kept(office):
    (pair,) = invented_pairs(1)

    page = office.post(address(pair), TIED | {"easy": "perhaps"}).text

    assert "Choose one of the four answers." in page
    assert page.count(" checked") == 5
    assert Pair.objects.get().closed_at is None


def test_a_judge_reads_one_turn_and_the_line_before_it_and_the_patient_is_told(office, client):
    call = (person := someone()).calls.create()
    say(call, "patient", "An older secret.")
    say(call, "juno", "How are you?")
    exchange(person, "My <b>zebra</b> aches.", call=call)
    say(call, "juno", "As it was played. How bad is it?", key="reply")

    page = office.post(reverse("next_pair", args=["patients"]), follow=True).text

    assert all(words in page for words in ("How are you?", "My &lt;b&gt;zebra", "How bad is it?"))
    assert not any(words in page for words in ("older secret", "As it was played", person.email, str(call.pk)))
    set_participation(owner=person, turns_read=False)
    client.force_login(person)
    assert re.search(r"Read to compare.*: once", client.get(reverse("sharing")).text, re.DOTALL)


def test_no_other_consent_will_do(patient):
    set_participation(owner=(person := someone(turns_read=False)), takes_part=True, reviewed=True)
    exchange(person)
    exchange(patient)

    assert draw() is None


def test_alarming_turns_unfinished_replies_and_replies_to_half_a_turn_are_not_paired():
    exchange(someone(), safety_level="check")
    exchange(someone(), shadow={"result": "interrupted"})
    exchange(someone(), primary={"result": "rejected"})
    exchange(someone()).reply_attempts.create(request_id="later", role="primary", result="late")

    assert draw() is None


def test_reading_is_spread_over_patients_and_limited_for_each():
    talker, quiet = someone(), someone()
    exchange(quiet)
    for _ in range(MOST_PAIRS_EACH + 2):
        exchange(talker)

    owners = []
    while pair := draw():
        judge(pair)
        owners.append(pair.primary_attempt.turn.owner)

    assert set(owners[:2]) == {talker, quiet}
    assert owners.count(talker) == MOST_PAIRS_EACH


def forget_a_name(turn):
    fact = turn.owner.facts.create(kind="other", subject="a", text="I see Dr. Okapi", quote="a", said_at=turn.spoken_at)
    forgetting.forget_fact(fact=fact)


@pytest.mark.parametrize(
    "take_back",
    [
        lambda turn: set_participation(owner=turn.owner, turns_read=False),
        lambda turn: forgetting.forget_turn(turn=turn),
        lambda turn: forgetting.forget_call(call=turn.call),
        lambda turn: forgetting.forget_everything(owner=turn.owner),
        forget_a_name,
    ],
)
def test_withdrawing_or_forgetting_removes_the_pair_even_from_an_open_page(office, take_back):
    turn = exchange(someone(), shadow={"text": "That is there for Okapi."})
    pair = draw()

    take_back(turn)

    page = office.post(address(pair), TIED, follow=True).text
    assert "no longer available" in page
    assert "zebra" not in page
    assert draw() is None
    assert not Pair.objects.exists()


def test_withdrawing_takes_only_that_patients_verdicts_and_only_for_that_consent():
    leaver, stayer = someone(), someone()
    for person in (leaver, stayer):
        exchange(person)
        judge(draw())

    set_participation(owner=stayer, reviewed=True)
    set_participation(owner=stayer, reviewed=False)
    set_participation(owner=leaver, turns_read=False)

    assert Pair.objects.get().primary_attempt.turn.owner == stayer


def test_a_pair_that_outlived_its_consent_or_account_is_still_not_shown(office):
    exchange(person := someone())
    pair = draw()

    Participation.objects.update(turns_read=False)
    assert office.get(address(pair)).url == reverse("comparison")

    Participation.objects.update(turns_read=True)
    person.erasing_at, person.is_active = timezone.now(), False
    person.save()
    assert office.get(address(pair)).url == reverse("comparison")
