import pytest

from tests.voice.studies.builders import make_round, respond
from tests.voice.studies.listening.guests import change, invitation_to
from voice.studies.models import Listener, Rating, State
from voice.studies.setup.services import close_round, next_round


def open_the_next(round, *, final):
    following = next_round(round=round, keep=list(round.candidates.all()), final=final)
    change(following, state=State.OPEN)
    return following


def test_nothing_is_kept_before_consent(sam):
    sam.opens()

    assert "You may stop at any time." in sam.page
    assert "The voices are made by AI." in sam.page
    assert not Listener.objects.exists()


def test_a_browser_that_drops_the_cookie_is_told_so(sam):
    sam.opens().client.cookies.clear()

    assert "Allow cookies" in sam.submits().page
    assert not Listener.objects.exists()


@pytest.mark.parametrize(
    ("study_state", "round_state", "words"),
    [
        ("draft", "draft", "This study hasn’t opened yet"),
        ("open", "closed", "This round has closed"),
        ("closed", "closed", "This study has closed"),
    ],
)
def test_a_study_that_is_not_open_says_why(sam, round, study_state, round_state, words):
    sam.opens()
    change(round.study, state=study_state)
    change(round, state=round_state)

    assert words in sam.submits().page
    assert words in sam.opens().page
    assert not Listener.objects.exists()


def test_a_full_study_turns_newcomers_away_but_lets_those_under_way_finish(guest, round):
    change(round, target=2)
    slow = guest().joins()
    respond(round, [4, 5, 6])
    respond(round, [4, 5, 6])

    assert "This study is full" in guest().joins().page
    assert slow.opens().rates_all().picks().record.stage == "finished"


def test_a_browser_answers_once(sam):
    door = sam.opens().address
    sam.takes_part()

    assert "Your answers are saved" in sam.opens().page
    assert "Your answers are saved" in sam.client.post(door, follow=True).text
    assert Listener.objects.count() == 1


def test_an_invitation_answers_once_on_any_device(guest, round):
    change(round.study, by_invitation=True)
    invitation = invitation_to(round)
    assert "by invitation" in guest().joins().page

    phone = guest().joins(invitation).rates()
    laptop = guest().opens(invitation)

    assert laptop.address == phone.link("listening_voice", 2)
    assert Listener.objects.count() == 1


def test_a_second_person_at_one_browser_is_not_shown_the_first_ones_part(sam, round):
    sam.joins(invitation_to(round))

    sam.joins(invitation_to(round))

    assert "already taken part in this browser" in sam.page
    assert sam.token not in sam.page


class TestPanel:
    @pytest.fixture(autouse=True)
    def _recruited(self, round):
        change(round.study, panel_parameter="PID", completion_link="https://panel.example/done?cc=K7&who={id}")

    def test_the_completion_link_comes_only_at_the_end(self, sam):
        assert "panel.example" not in sam.joins(PID="5f+a").rates_all().page
        assert 'href="https://panel.example/done?cc=K7&amp;who=5f%2Ba"' in sam.picks().page
        assert sam.record.panel_id == "5f+a"

    def test_an_id_answers_once_and_is_no_key_to_the_answers(self, guest):
        first = guest().joins(PID="5fa")
        second = guest().joins(PID="5fa")

        assert "id has already been used" in second.page
        assert first.token not in second.page
        assert "Voice A" in first.opens(PID="5fa").page

    def test_withdrawing_erases_the_id_but_does_not_free_it(self, guest):
        assert "5fa-x" not in guest().joins(PID="5fa-x").withdraws().record.panel_id
        assert "id has already been used" in guest().joins(PID="5fa-x").page

    @pytest.mark.parametrize("unreadable", ["{{%PROLIFIC_PID%}}", "a" * 101, "a\x00b", "<b>"])
    def test_an_unreadable_id_is_explained(self, sam, unreadable):
        assert "can’t be read" in sam.joins(PID=unreadable).page
        assert not Listener.objects.exists()

    def test_someone_screened_out_goes_back_by_a_link_of_their_own(self, guest, round):
        no = {f"question_{round.study.questions.create(text='Are you 18?', admits=True).pk}": 0}
        assert "tell it that you were screened out" in guest().joins(PID="5fa").submits(**no).page

        change(round.study, screened_out_link="https://panel.example/out/{id}")
        page = guest().joins(PID="6ab").submits(**no).page

        assert 'href="https://panel.example/out/6ab"' in page
        assert "cc=K7" not in page

    def test_so_does_someone_whom_the_final_turns_away(self, guest, round):
        change(round.study, screened_out_link="https://panel.example/out/{id}")
        guest().joins(PID="5fa")
        assert "panel.example" not in guest().joins(PID="5fa").page

        open_the_next(round, final=True)

        assert 'href="https://panel.example/out/5fa"' in guest().joins(PID="5fa").page

    def test_a_volunteer_is_not_told_that_they_have_a_step_left(self, sam):
        assert "If not, you can close this page" in sam.takes_part().page

    def test_only_a_web_address_is_linked(self, sam, round):
        change(round.study, completion_link="javascript:alert(1)")

        assert "javascript:" not in sam.takes_part().page


def test_a_listener_may_return_for_another_round(sam, round):
    sam.takes_part()
    second = open_the_next(round, final=False)

    assert sam.joins().record.round == second


def test_the_final_admits_only_those_with_no_earlier_part(guest, round):
    change(round.study, panel_parameter="PID")
    invitation = invitation_to(round)
    same_browser, withdrew = guest().joins(), guest().joins().withdraws()
    guest().joins(invitation)
    guest().joins(PID="5fa")
    final = open_the_next(round, final=True)

    for returning in same_browser.joins(), withdrew.joins(), guest().joins(invitation), guest().joins(PID="5fa"):
        assert "needs new listeners" in returning.page
    assert guest().joins(PID="6ab").record == final.listeners.get()


def test_someone_who_lost_their_own_link_can_still_withdraw_after_the_round(sam, round):
    sam.takes_part()
    close_round(round=round)

    assert sam.link("listening_withdraw") in sam.opens().page
    assert "You’ve withdrawn" in sam.withdraws().page
    assert not Rating.objects.exists()


@pytest.mark.parametrize("query", [{}, {"PID": "5fa"}])
def test_withdrawing_from_one_round_offers_the_others_too(sam, guest, round, query):
    change(round.study, panel_parameter="PID")
    from_the_first = sam.takes_part(**query).link("listening_withdraw")
    open_the_next(round, final=False)
    from_the_second = sam.takes_part(**query).link("listening_withdraw")

    assert from_the_first not in guest().opens(from_the_second).page
    assert from_the_first in sam.opens(from_the_second).page
    assert from_the_first in sam.submits().page
    assert "another round" not in sam.opens(from_the_first).submits().page
    assert not Rating.objects.exists()


def test_one_browser_cannot_be_matched_across_studies(sam):
    first = sam.joins().record
    sam.round = make_round()

    assert sam.joins().record.browser != first.browser


class TestScreening:
    @pytest.fixture
    def answers(self, round):
        ill = round.study.questions.create(text="Do you live with a chronic illness?", admits=True)
        aid = round.study.questions.create(text="Do you use a hearing aid?")
        return lambda *values: {f"question_{q.pk}": value for q, value in zip([ill, aid], values, strict=False)}

    def test_the_right_answers_lead_to_the_voices(self, sam, answers):
        assert "Voice A" in sam.joins().submits(**answers(1, 0)).page
        assert list(sam.record.screening.values()) == [True, False]

    def test_only_a_question_that_admits_anyone_can_be_skipped(self, sam, answers):
        assert "Choose one of these." in sam.joins().submits(**answers(-1, -1)).page
        assert "Voice A" in sam.submits(**answers(1, -1)).page
        assert list(sam.record.screening.values()) == [True]

    def test_nothing_is_kept_about_the_health_of_someone_turned_away(self, sam, answers):
        record = sam.joins().submits(**answers(0, 1)).record
        assert (record.stage, record.screening) == ("screened_out", {})

    def test_a_missing_answer_is_asked_for(self, sam, answers):
        assert "Choose one of these." in sam.joins().submits(**answers(1)).page
        assert sam.record.stage == "screening"

    def test_someone_turned_away_cannot_try_other_answers(self, sam, answers):
        assert "different group" in sam.joins().submits(**answers(0, 0)).page

        sam.client.post(sam.link("listening_questions"), answers(1, 0))

        assert "different group" in sam.opens().page
        assert sam.client.get(sam.link("listening_audio", 1)).status_code == 404
