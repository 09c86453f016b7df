import pytest
from django.forms import model_to_dict
from django.urls import reverse

from tests.voice.studies.builders import LINES, make_round
from voice.thread.voices.catalogue import LOCAL_VOICES
from voice.thread.voices.models import Occasion, VoiceProfile
from voice.thread.voices.selectors import default_profile, stock_profile
from voice.thread.voices.services import EDITABLE, freeze, promote, starter_profiles, undo_promotion


@pytest.fixture
def browser(client, admin):
    client.force_login(admin)
    return client


@pytest.fixture
def alder(db):
    return VoiceProfile.objects.create(name="Alder", description="Low\nand level.")


def filled(profile, **changes):
    values = model_to_dict(profile, EDITABLE) | changes
    return values | {"description": values["description"].replace("\n", "\r\n")}


def post(browser, page, profile, data=None):
    return browser.post(reverse(page, args=[profile.pk]), data, follow=True)


def edit(browser, profile, **changes):
    return post(browser, "edit_voice_profile", profile, filled(profile, **changes))


def test_a_fresh_install_has_every_local_voice_once_even_after_a_rename(browser):
    edit(browser, starter_profiles()[1], name="Kay")

    listed = browser.get(reverse("voice_profiles")).context["profiles"]

    assert sorted(profile.local_voice for profile in listed) == sorted(LOCAL_VOICES)


def test_a_new_voice_starts_from_junos_own_on_gpt_live_too(browser):
    assert '<option value="marin" selected>' in browser.get(reverse("add_voice_profile")).text


def test_a_form_sent_twice_adds_one_voice_whose_name_stays_text(browser):
    for _ in range(2):
        page = browser.post(reverse("add_voice_profile"), filled(VoiceProfile(name="<i>Elm</i>")), follow=True)

    assert VoiceProfile.objects.filter(name="<i>Elm</i>").count() == 1
    assert "&lt;i&gt;Elm" in page.text
    assert "<i>Elm" not in page.text


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        ({"pace": "3"}, "less than or equal to 1.3"),
        ({"pace": "nan"}, "Enter a number"),
        ({"local_voice": "someone"}, "Select a valid choice"),
        ({"source": "created", "description": " "}, "Describe the voice"),
    ],
)
def test_a_mistake_is_named_and_nothing_typed_is_lost(browser, alder, wrong, error):
    page = edit(browser, alder, name="Aspen", **wrong)

    assert error in page.text
    assert 'value="Aspen"' in page.text
    assert VoiceProfile.objects.get(pk=alder.pk).name == "Alder"


def test_an_edit_in_a_draft_round_is_made_in_place_and_its_clips_are_made_again(browser):
    profile = make_round(state="draft").candidates.last().profile

    edit(browser, profile, name="Beech")
    assert set(profile.clips.values_list("state", flat=True)) == {"ready"}

    edit(browser, profile, pace=0.8)
    assert dict(profile.clips.values_list("text", "state")) == dict.fromkeys(LINES, "waiting")


def test_a_voice_that_listeners_may_be_hearing_is_never_changed(browser):
    profile = make_round().candidates.last().profile

    page = edit(browser, profile, pace=0.8)

    profile.refresh_from_db()
    assert (profile.pace, profile.clips.filter(state="ready").count()) == (1.0, 2)
    assert (page.context["profile"].parent, page.context["profile"].pace) == (profile, 0.8)
    assert "From Birch. Changed: pace." in page.text


def test_a_voice_that_a_call_used_stays_as_that_call_heard_it(browser, alder, patient):
    patient.calls.create(voice_profile=alder)

    assert "so it stays" in post(browser, "delete_voice_profile", alder).text
    assert edit(browser, alder, pace=0.8).context["profile"].parent == alder


def test_each_different_rewrite_of_a_rated_voice_gets_its_own_number(browser, alder):
    freeze([alder])
    for changes in ({}, {"pace": 0.8}, {"pace": 0.8}, {"warmth": "tender"}):
        edit(browser, alder, **changes)

    assert [(str(child), child.frozen) for child in alder.children.all()] == [("Alder 2", False), ("Alder 3", False)]


def test_old_previews_make_way_but_a_studys_clips_stay(browser):
    profile = make_round().candidates.last().profile
    for number in range(12):
        post(browser, "voice_profile", profile, {"line": f"Line {number}."})
        profile.clips.update(state="ready")

    assert set(profile.clips.values_list("text", flat=True)) == {*LINES, *(f"Line {n}." for n in range(2, 12))}


def test_too_many_previews_at_once_are_refused_and_the_line_is_kept(browser, alder):
    for line in ("One.", "Two.", "Three.", "And a fourth."):
        page = post(browser, "voice_profile", alder, {"line": line})

    assert alder.clips.count() == 3
    assert "being made already" in page.text
    assert "And a fourth.</textarea>" in page.text


def test_a_promotion_is_undone_in_one_step_even_after_a_double_click(browser, alder, admin):
    promote(profile=alder, occasion=Occasion.DEFAULT, by=admin)
    promotion = promote(profile=alder, occasion=Occasion.DEFAULT, by=admin)
    assert default_profile().frozen
    assert "may always choose it" in post(browser, "offer_voice_profile", alder, {"offered": "no"}).text

    undo_promotion(promotion=promotion)

    assert default_profile() == stock_profile()


def test_only_a_voice_that_nothing_needs_can_be_deleted(browser, alder):
    studied = make_round(state="draft").candidates.last().profile

    assert "so it stays" in post(browser, "delete_voice_profile", studied).text
    assert "Deleted Alder" in post(browser, "delete_voice_profile", alder).text
    assert list(VoiceProfile.objects.filter(pk__in=[alder.pk, studied.pk])) == [studied]
