import csv

import pytest
from django.urls import reverse

from tests.voice.studies.builders import make_round
from tests.voice.studies.setup.pages import read, sees, sends, study_form, voices
from voice.studies.models import Clip, State, Study
from voice.studies.results.power import detectable_difference
from voice.studies.setup.questionnaire import questionnaire_of, usual_questionnaire
from voice.thread.voices.models import VoiceProfile


@pytest.fixture
def new(office):
    return study_form(office, "add_study") | {"title": "Winter voices"}


def test_a_title_is_enough_for_a_first_study(office, new):
    page = sends(office, "add_study", **new)

    study = Study.objects.get()
    first = study.rounds.get()
    assert vars(questionnaire_of(study)) == vars(usual_questionnaire()) | {"title": "Winter voices"}
    assert (study.state, first.state, first.target) == (State.DRAFT, State.DRAFT, 60)
    assert str(first.candidates.get(control=True).profile) == "Juno"
    assert len({candidate.profile.local_voice for candidate in first.candidates.all()}) == 5
    assert "0 of 15 clips" in page


def test_sending_the_form_twice_makes_one_study(office, new):
    sends(office, "add_study", **new)
    sends(office, "add_study", **new)

    assert (Study.objects.count(), Clip.objects.count()) == (1, 15)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"lines": " \n "}, "This field is required"),
        ({"lines": "Hello.\nhello."}, "“hello.” is there twice"),
        ({"lines": "..."}, "has no words"),
        ({"lines": "word " * 61}, "longer than 300 characters"),
        ({"lines": "\n".join("abcdef")}, "There are 6, and 5 is the most"),
        ({"tags": "a\0b"}, "Null characters"),
        ({"scale-0-name": "", "scale-1-name": "", "scale-2-name": ""}, "at least one scale"),
        ({"scale-3-name": "Clarity"}, "Say what this end of the scale means"),
        ({"scale-1-name": "overall"}, "“overall” is there twice"),
        ({"question-TOTAL_FORMS": 5000}, "at most 6"),
        ({"profiles": []}, "Choose at least one voice"),
        ({"target": 1}, "greater than or equal to 2"),
    ],
)
def test_a_mistake_is_named_and_nothing_typed_is_lost(office, new, mistake, cause):
    page = sends(office, "add_study", **new | {"question-2-text": "Is English your first language?"} | mistake)

    assert cause in page
    assert 'value="Winter voices"' in page
    assert 'value="Is English your first language?"' in page
    assert not Study.objects.exists()


def test_nine_voices_are_too_many(office, new):
    new["profiles"] += [VoiceProfile.objects.create(name=name).pk for name in "ABCD"]

    assert "That makes 9 voices" in sends(office, "add_study", **new)
    assert not Study.objects.exists()


def test_a_draft_can_be_reworded_and_its_new_line_is_rendered(office):
    study = make_round(state=State.DRAFT).study
    changes = {
        "lines": "Sleep well.",
        "scale-0-name": "",
        "question-0-text": "Tested Juno?",
        "question-0-admits": False,
    }

    sends(office, "edit_study", study.pk, **study_form(office, "edit_study", study.pk) | changes)

    written = questionnaire_of(study)
    assert written.lines == ["Sleep well."]
    assert [(scale["name"], scale["middle_is_best"]) for scale in written.scales] == [("Pace", True)]
    assert written.questions == [{"text": "Tested Juno?", "admits": False}]
    assert Clip.objects.filter(text="Sleep well.", state=Clip.State.WAITING).count() == 3


def test_an_edit_that_arrives_after_the_opening_is_refused(office):
    first = make_round(state=State.DRAFT)
    form, before = study_form(office, "edit_study", first.study_id), questionnaire_of(first.study)
    sends(office, "open_round", first.pk)

    page = sends(office, "edit_study", first.study_id, **form | {"consent": "New terms."})

    assert "This study has opened" in page
    assert "New terms." in page
    assert questionnaire_of(Study.objects.get()) == before


def test_only_a_draft_can_be_deleted_and_its_voices_stay(office):
    draft, running = make_round("Alder", state=State.DRAFT), make_round("Birch")

    sends(office, "delete_study", draft.study_id)
    page = sends(office, "delete_study", running.study_id)

    assert "closed but not deleted" in page
    assert list(Study.objects.all()) == [running.study]
    assert voices(running) == ["Juno", "Birch"]
    assert VoiceProfile.objects.filter(name="Alder").exists()


def test_the_target_says_what_it_can_detect(office):
    lead = detectable_difference(listeners=200, candidates=3)

    assert f"{lead:.2f} points" in sees(office, "study_reach", target=200, profiles=list("abc"))
    assert "too few" in sees(office, "study_reach", target=2)
    assert "Give a number" in sees(office, "study_reach", target="many")


def test_each_invitation_is_a_link_that_works(office, settings):
    settings.PUBLIC_URL = "https://juno.example.org"
    first = make_round(by_invitation=True)
    assert "Nobody can take part yet" in sees(office, "round", first.pk)

    for _ in range(2):
        sends(office, "invite_listeners", first.study_id, count=3, before=0)
    first.listeners.create(invitation=first.study.invitations.earliest("pk"))

    sheet = office.get(reverse("study_invitations", args=[first.study_id])).content.decode()
    rows = list(csv.DictReader(sheet.splitlines()))
    assert [row["used"] for row in rows] == ["yes", "no", "no"]
    assert rows[1]["link"].startswith(settings.PUBLIC_URL)
    assert first.study.consent in read(office.get(rows[1]["link"].removeprefix(settings.PUBLIC_URL)))
    assert "3 made, 1 used" in sees(office, "recruiting", first.study_id)


@pytest.mark.parametrize(("count", "before", "cause"), [(1001, 0, "equal to 1000"), (1, 20_000, "20000 invitations")])
def test_invitations_are_limited(office, count, before, cause):
    study = make_round().study

    assert cause in sends(office, "invite_listeners", study.pk, count=count, before=before)
    assert not study.invitations.exists()


def test_a_panel_can_be_set_up_while_a_round_is_open(office):
    study, link = make_round().study, "https://panel.example/done?who={id}"
    links = {"completion_link": link, "screened_out_link": link + "&out"}

    page = sends(office, "recruiting", study.pk, panel_parameter="PROLIFIC_PID", **links)

    study.refresh_from_db()
    assert (study.completion_link, study.screened_out_link, study.state) == (*links.values(), State.OPEN)
    assert "?PROLIFIC_PID=" in page


@pytest.mark.parametrize("link", ["javascript:alert(1)", "ftp://panel.example/done", "panel.example/done"])
def test_a_completion_link_must_be_a_web_address(office, link):
    study = make_round().study

    assert "starting https://" in sends(office, "recruiting", study.pk, completion_link=link)
    assert Study.objects.get().completion_link == ""


def test_a_consent_text_that_fills_its_box_is_accepted_with_its_new_lines(office, new):
    sends(office, "add_study", **new | {"consent": "a" * 2999 + "\r\n\r\n" + "b" * 2999})

    assert len(Study.objects.get().consent) == 6000
