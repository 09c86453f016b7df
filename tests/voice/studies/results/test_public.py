import re

import pytest
from django.urls import reverse

from tests.voice.studies.builders import make_round, respond, silence
from voice.studies.limits import Reading
from voice.studies.listening.services import withdraw
from voice.studies.models import State

pytestmark = pytest.mark.django_db


def publish(desk, round, public="yes"):
    return desk.post(reverse("publish_results", args=[round.pk]), {"public": public}, follow=True).context[
        "public_address"
    ]


def clips_on(response):
    return re.findall(r'<audio [^>]*src="([^"]+)"', response.text)


@pytest.fixture
def round():
    round = make_round(state=State.CLOSED)
    round.listeners.filter(pk=respond(round, [3, 6, 4], comment="Like my nurse Okapi").pk).update(panel_id="P1701")
    return round


def test_the_public_gets_clips_and_totals_and_nothing_of_any_listener(desk, client, round):
    response = client.get(publish(desk, round))

    assert "Alder" in response.text
    assert "not a call" in response.text
    assert not any(private in response.text for private in ("Okapi", "P1701", "/studies/", str(round.pk)))
    assert [client.get(clip).content for clip in clips_on(response)] == [silence()] * 6


def test_taking_it_down_ends_the_page_and_its_clips_for_good(desk, client, round):
    address = publish(desk, round)
    clip = clips_on(client.get(address))[0]
    assert publish(desk, round) == address

    assert publish(desk, round, "no") == ""
    assert publish(desk, round) != address
    assert client.get(address).status_code == client.get(clip).status_code == 404


def test_an_open_round_stays_blind(desk, client, round):
    address = publish(desk, round)
    clip = clips_on(client.get(address))[0]

    round.study.rounds.update(state=State.OPEN)

    assert "Alder" not in client.get(address).text
    assert client.get(f"{address}1/").status_code == client.get(clip).status_code == 404


def test_another_studys_voice_cannot_be_heard_through_it(desk, client, round):
    other, line = make_round("Cedar").candidates.last(), round.study.lines.first()
    assert client.get(f"{publish(desk, round)}1/clips/{other.pk}/{line.pk}/").status_code == 404


def test_a_withdrawal_leaves_the_public_totals_at_once(desk, client, round):
    listener, address = respond(round, [1, 1, 7]), publish(desk, round)
    assert "2 listeners heard" in client.get(address).text
    withdraw(listener=listener)
    assert "1 listener heard" in client.get(address).text


def test_the_page_and_its_clips_are_rate_limited(desk, client, round, monkeypatch):
    monkeypatch.setattr(Reading, "rate", "1/min")
    address = publish(desk, round)
    clip = clips_on(client.get(address))[0]
    assert client.get(address).status_code == client.get(clip).status_code == 429
