import io
import wave

import pytest
from django.contrib.messages import INFO
from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.session import SessionStorage

from tests.voice.studies.builders import LINES, silence
from voice.studies.listening.recordings import GAP_SECONDS
from voice.studies.models import COMMENT_LENGTH, Listener, Rating
from voice.studies.setup.services import close_round
from voice.thread.voices.models import VoiceProfile


def length(wav):
    with wave.open(io.BytesIO(wav)) as file:
        return file.getnframes() / file.getframerate()


def test_answers_are_kept_against_the_voice_that_was_heard(guest, round):
    by_length = {}
    for seconds, candidate in zip((0.1, 0.2, 0.3), round.candidates.all(), strict=True):
        candidate.profile.clips.update(wav=silence(seconds), seconds=seconds)
        by_length[f"{len(LINES) * seconds + GAP_SECONDS:.1f}"] = candidate
    guest().joins()  # so that Sam's order is not the first
    sam, heard = guest().joins(), []

    for score in 1, 2, 3:
        heard.append(by_length[f"{length(sam.plays().content):.1f}"])
        sam.scores(score)
    record = sam.picks(favourite=3, least_favourite=1, when_exhausted=2).record

    main = str(round.study.scales.first().pk)
    assert {rating.candidate: rating.scores[main] for rating in record.ratings.all()} == {
        heard[0]: 1,
        heard[1]: 2,
        heard[2]: 3,
    }
    assert [record.least_favourite, record.when_exhausted, record.favourite] == heard
    assert record.stage == "finished"


def test_nothing_sent_to_a_listener_tells_the_voices_apart(sam, round):
    sent = [sam.opens().response, sam.submits().response]
    for _ in range(3):
        sent += [sam.plays(), sam.scores().response]
    everything = "".join(f"{each.content.decode('latin-1')} {each.headers}" for each in sent)

    for candidate in round.candidates.all():
        profile = candidate.profile
        for giveaway in profile.pk, profile.local_voice, *profile.clips.values_list("pk", flat=True):
            assert str(giveaway) not in everything
        assert candidate.control or profile.name not in everything
    assert all("no-store" in each["Cache-Control"] for each in sent)


def test_a_voice_that_was_not_played_to_its_end_cannot_be_rated(sam):
    sam.joins().client.head(sam.link("listening_audio", 1))
    sam.clock.shift(60)
    assert "Play this voice to its end" in sam.scores(comment="Kind").page

    sam.plays(seconds=0.5)
    assert "Play this voice to its end" in sam.scores(comment="Kind").page
    assert "Kind</textarea>" in sam.page
    assert not Rating.objects.exists()

    sam.plays(seconds=0.5)  # the rest of it
    assert "Voice B" in sam.scores().page


def test_a_phone_can_fetch_a_recording_in_pieces(sam):
    piece = sam.joins().client.get(sam.link("listening_audio", 1), headers={"Range": "bytes=0-3"})

    assert (piece.status_code, piece.content) == (206, b"RIFF")


@pytest.mark.parametrize("place", [0, 2, 99])
def test_nobody_skips_ahead(sam, place):
    first = sam.joins().address

    assert sam.client.get(sam.link("listening_audio", place)).status_code == 404
    assert sam.opens(sam.link("listening_voice", place)).address == first
    assert sam.opens(sam.link("listening_picks")).picks().address == first


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ({"score": 8}, "Choose one of these."),
        ({"score": ""}, "Choose one of these."),
        ({"tags": [0]}, "Select a valid choice."),
        ({"comment": "Kind" + "x" * COMMENT_LENGTH}, "at most 1000 characters"),
    ],
)
def test_a_mistake_is_named_and_loses_nothing(sam, mistake, words):
    sam.joins().rates(**{"comment": "Kind"} | mistake)

    assert words in sam.page
    assert "Kind" in sam.page
    assert "data-unheard" not in sam.page
    assert not Rating.objects.exists()


def test_a_comment_that_fills_the_box_is_accepted_with_its_new_lines(sam):
    sam.joins().rates(comment="a\r\n" * (COMMENT_LENGTH // 2 - 1) + "ab")

    assert len(Rating.objects.get().comment) == COMMENT_LENGTH


def test_going_back_shows_the_answer_as_text_and_replaces_it(sam, round):
    tag = round.study.tags.get()
    sam.joins().rates(2, tags=[tag.pk, tag.pk], comment="</textarea><b>cold")
    assert Rating.objects.get().tags == [tag.pk]

    sam.opens(sam.link("listening_voice", 1))
    assert "&lt;/textarea&gt;&lt;b&gt;cold" in sam.page
    assert sam.page.count(" checked") == 3

    sam.scores(6)
    assert set(Rating.objects.get().scores.values()) == {6}


def test_a_rating_freezes_the_profile(sam):
    VoiceProfile.objects.update(frozen=False)

    sam.joins().rates()

    assert VoiceProfile.objects.get(frozen=True) == Rating.objects.get().candidate.profile


def test_a_listener_rests_and_carries_on_from_another_device(sam, guest, clock):
    sam.joins().rates()
    assert f'value="http://testserver{sam.link()}"' in sam.page
    clock.shift(3 * 24 * 3600)

    assert guest().opens(sam.link()).rates().rates().picks().record.stage == "finished"


def test_one_voice_cannot_be_both_best_and_worst(sam):
    sam.joins().rates_all().picks(favourite=2, least_favourite=2)

    assert "are the same voice" in sam.page
    assert sam.page.count(" checked") == 3
    assert sam.record.stage == "listening"


def test_finished_answers_stand(sam):
    before = sam.takes_part().record

    for link in sam.link("listening_picks"), sam.link("listening_voice", 1):
        sam.address = link
        sam.scores(1, favourite=3, least_favourite=1, when_exhausted=3)

    assert sam.record.favourite == before.favourite
    assert {score for rating in Rating.objects.all() for score in rating.scores.values()} == {5}


def test_a_round_that_closes_under_someone_says_so(sam, round):
    sam.joins().rates_all()
    close_round(round=round)

    assert "closed before you finished" in sam.picks().page
    assert sam.record.finished_at is None


def test_withdrawing_erases_everything_of_theirs_and_nothing_else(sam, guest, round):
    other = guest().takes_part()
    question = round.study.questions.create(text="Do you tire easily?")
    sam.joins().submits(**{f"question_{question.pk}": 1}).rates_all(comment="Like my nurse").picks()
    assert sam.opens(sam.link("listening_withdraw")).record.stage == "finished", "Looking is not withdrawing."

    sam.submits()

    left = Listener.objects.values().get(token=sam.token)
    assert {name for name in left if left[name]} == {"id", "round_id", "token", "browser", "stage", "consented_at"}
    assert {rating.listener for rating in Rating.objects.all()} == {other.record}
    assert "You’ve withdrawn" in sam.opens().page


def test_a_signed_in_patient_takes_part_as_anyone_would(sam, patient):
    sam.client.force_login(patient)
    session = sam.client.session
    session[SessionStorage.session_key] = SessionStorage.serialize_messages(None, [Message(INFO, "Saved: migraine")])
    session.save()

    pages = sam.opens().page + sam.submits().page + sam.rates_all().picks().page

    for personal in "migraine", "/journal/", patient.email:
        assert personal not in pages
    assert "migraine" in sam.client.get("/").text
    assert sam.client.cookies["listener"]["path"] == "/listen/"
