import json
from uuid import uuid4

import pytest

from accounts.models import User
from accounts.services import OPENAI, give_consent, withdraw_consent
from tests.voice.studies.experiments.review.calls import held_by_others, reviewed
from voice.studies.experiments.patients.services import set_participation
from voice.studies.review.adviser import advice_on
from voice.studies.review.models import Review
from voice.thread.call_settings import CallSettings
from voice.thread.voices.selectors import stock_profile


@pytest.fixture
def review(db):
    review = Review.objects.create()
    for number in range(5):
        owner = User.objects.create(email=f"{number}@example.org")
        set_participation(owner=owner, reviewed=True)
        give_consent(user=owner, provider=OPENAI)
        review.read_calls.create(call=owner.calls.create(), low=True, troubles_json=["repeats"])
    return review


def suggests(model, *variants, name="An idea"):
    changes = ([{"setting": setting, "value": value} for setting, value in each.items()] for each in variants)
    model.entries = json.dumps({"variants": [{"name": name, "hypothesis": "", "changes": each} for each in changes]})


def test_the_model_gets_totals_and_its_proposals_are_tried_like_any_other(rough_call, rough_calls, model, page):
    held_by_others(rough_call, 1)
    for call in rough_calls:
        give_consent(user=call.owner, provider=OPENAI)
    voice = str(stock_profile().pk)
    suggests(model, {"patience": 1.95}, {"voice_profile": voice}, {"safety": False}, name="<i>Calm</i>\0\n" + "x" * 99)

    review = reviewed()

    (request,) = model.responses.requests
    totals = json.loads(request["input"][0]["content"])
    assert (totals["calls"], totals["troubles"][0]["percent_of_all_calls"]) == (5, 100)
    assert not any(private in json.dumps(request) for private in ("headache", "nausea", "example.org"))
    assert {(each.state, each.verdict) for each in review.proposals.filter(origin="model")} == {
        ("waiting", "better"),
        ("waiting", "unseen"),
    }
    shown = page()
    assert "A replay can’t see the voice" in shown
    assert "One of its proposals was invalid" in shown
    assert "&lt;i&gt;Calm&lt;/i&gt; xxx" in shown


def test_only_valid_settings_get_through(review, model):
    for invalid in (
        [{"pace": 9}, {"patience": True}, {"record_audio": True}],
        [{}, {"voice_profile": str(uuid4())}, {"tools": ["delete_entries"]}],
    ):
        suggests(model, *invalid)
        advice = advice_on(review, CallSettings())
        assert (advice.ideas, advice.invalid) == ([], 3)

    suggests(model, *[{"tools": ["offers"], "brief": True, "patience": 1}] * 9)
    ideas = advice_on(review, CallSettings()).ideas
    assert [idea.settings for idea in ideas] == [CallSettings(tools=["offers"], brief=True, patience=1)] * 3


def test_a_model_that_fails_refuses_or_rambles_proposes_nothing(review, model):
    for entries, fault, body in ((None, None, None), ("Sure!", None, None), ("", "quota", None), ("", None, [])):
        model.entries, model.responses.fault, model.responses.body = entries, fault, body
        assert advice_on(review, CallSettings()).asked == "failed"


def test_nothing_is_sent_about_fewer_than_five_who_agree_to_the_provider(review, model):
    withdraw_consent(user=review.read_calls.first().call.owner, provider=OPENAI)

    assert advice_on(review, CallSettings()).asked == "too_few"
    assert model.responses.requests == []
