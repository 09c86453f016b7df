import pytest
from django.urls import reverse

from tests.voice.studies.builders import make_round, respond
from tests.voice.studies.setup.pages import as_shown, sees, sends, voices
from voice.studies.models import Clip, Round, State, Study
from voice.studies.setup.selectors import Lineup
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import promote, revise_profile


@pytest.fixture
def draft(db):
    return make_round(state=State.DRAFT)


@pytest.fixture
def rated(db):
    """Cedar and Birch lead Alder, though the control beats them all."""
    first = make_round("Alder", "Birch", "Cedar")
    respond(first, [7, 2, 5, 6], comment="<b>Too</b> brisk")
    respond(first, [7, 3, 5, 6])
    return first


@pytest.fixture
def second(office, rated):
    sends(office, "next_round", rated.pk)
    return Round.objects.get(number=2)


def states(round):
    stored = Round.objects.get(pk=round.pk)
    return stored.study.state, stored.state


def entry(round, name):
    return round.candidates.get(profile__name=name)


def rewrites(office, candidate, **changes):
    form = office.get(reverse("rewrite_candidate", args=[candidate.pk])).context["form"]
    return sends(office, "rewrite_candidate", candidate.pk, **as_shown(form) | changes)


def test_opening_the_first_round_opens_the_study_and_shows_its_link(office, draft):
    sends(office, "open_round", draft.pk)
    opened_at = Round.objects.get().opened_at
    page = sends(office, "open_round", draft.pk)

    assert states(draft) == (State.OPEN, State.OPEN)
    assert Round.objects.get().opened_at == opened_at
    assert reverse("listen", args=[draft.study.token]) in page


def test_a_failed_clip_blocks_the_opening_names_its_cause_and_can_be_retried(office, draft):
    clip = Clip.objects.filter(pk=entry(draft, "Alder").profile.clips.first().pk)
    clip.update(state=Clip.State.FAILED, failure="It was heard as “good mooring”.")

    page = sends(office, "open_round", draft.pk)
    assert "can’t open yet. 1 clip failed." in page
    assert "good mooring" in page

    sends(office, "repair_round", draft.pk)
    assert "can’t open yet. 1 clip is still being made." in sends(office, "open_round", draft.pk)
    assert states(draft) == (State.DRAFT, State.DRAFT)

    clip.update(state=Clip.State.READY)
    sends(office, "open_round", draft.pk)
    assert states(draft) == (State.OPEN, State.OPEN)


def test_a_voice_edited_elsewhere_needs_its_clips_again(office, draft):
    revise_profile(profile=entry(draft, "Alder").profile, changes={"pace": 0.8})

    assert "can’t open yet. 2 clips must be made again" in sends(office, "open_round", draft.pk)
    assert "2 clips are still being made" in sends(office, "repair_round", draft.pk)


def test_the_control_follows_a_change_of_default_before_the_round_opens(office, draft):
    promote(profile=entry(draft, "Birch").profile, occasion="default", by=None)

    assert "can’t open yet. Juno’s default voice has changed" in sends(office, "open_round", draft.pk)
    sends(office, "repair_round", draft.pk)
    sends(office, "open_round", draft.pk)

    assert voices(draft) == ["Birch", "Alder"]
    assert entry(draft, "Birch").control
    assert states(draft) == (State.OPEN, State.OPEN)


def test_progress_sends_only_the_awaited_clips_and_stops_when_none_is_left(office, draft):
    alder = entry(draft, "Alder")
    alder.profile.clips.update(state=Clip.State.WORKING)
    assert "every 1s" in sees(office, "round_progress", draft.pk)

    alder.profile.clips.update(state=Clip.State.READY)
    fragment = sees(office, "round_progress", draft.pk, awaited=f"{alder.pk}-1")

    assert fragment.count("data-clip") == 1
    assert "every 1s" not in fragment


def test_a_round_needs_the_control_and_one_other_voice(office, draft):
    for candidate in draft.candidates.all():
        sends(office, "remove_candidate", draft.pk, candidate.pk)

    assert voices(draft) == ["Juno"]
    assert "can’t open yet. Add a voice" in sends(office, "open_round", draft.pk)


def test_voices_are_added_all_or_none_and_lengthen_the_estimate(office, draft):
    more, minutes = [VoiceProfile.objects.create(name=name).pk for name in "UVWXYZ"], Lineup(draft).minutes

    assert "That makes 9 voices" in sends(office, "add_candidates", draft.pk, profiles=more)
    assert len(voices(draft)) == 3

    assert "10 clips are still being made" in sends(office, "add_candidates", draft.pk, profiles=more[:5])
    Clip.objects.update(state=Clip.State.READY)
    assert Lineup(draft).minutes > minutes


def test_voices_that_sound_alike_are_pointed_out(office, draft):
    assert sees(office, "round", draft.pk).count("same sound settings as Juno") == 2

    revise_profile(profile=entry(draft, "Alder").profile, changes={"pace": 0.8})
    assert sees(office, "round", draft.pk).count("same sound settings as Juno") == 1


def test_an_open_round_keeps_its_voices_but_can_take_more_listeners(office, rated):
    extra = VoiceProfile.objects.create(name="Damson")

    assert "voices can’t change" in sends(office, "add_candidates", rated.pk, profiles=extra.pk)
    assert "voices can’t change" in sends(office, "remove_candidate", rated.pk, entry(rated, "Alder").pk)
    assert voices(rated) == ["Juno", "Alder", "Birch", "Cedar"]
    assert "2 of 90 listeners finished" in sends(office, "round_target", rated.pk, target=90)


def test_a_closed_round_stays_closed(office, rated):
    sends(office, "close_round", rated.pk)

    assert "can’t open again" in sends(office, "open_round", rated.pk)
    assert "has closed" in sends(office, "round_target", rated.pk, target=90)
    assert states(rated) == (State.OPEN, State.CLOSED)


def test_one_action_keeps_the_leaders_and_opens_the_rest_for_rewriting(office, rated, second):
    assert states(rated) == (State.OPEN, State.CLOSED)
    assert [(str(one.candidate.profile), one.candidate.kept, one.rewritable) for one in Lineup(second).entrants] == [
        ("Juno", False, False),
        ("Birch", True, False),
        ("Cedar", True, False),
        ("Alder", False, True),
    ]
    assert "One voice is still to rewrite" in sends(office, "next_round", rated.pk)
    assert "nothing was changed" in sends(office, "next_round", rated.pk, final=1)
    assert Round.objects.count() == 2


def test_a_voice_is_rewritten_beside_what_listeners_said(office, rated, second):
    entry(rated, "Alder").ratings.update(tags=[rated.study.tags.get().pk])

    page = office.get(reverse("rewrite_candidate", args=[entry(second, "Alder").pk])).content.decode()

    assert "<b>2.5</b>" in page
    assert "Talks down to me <b>2</b>" in page
    assert "&lt;b&gt;Too&lt;/b&gt; brisk" in page


def test_rewriting_makes_one_new_version_and_leaves_the_rated_one(office, rated, second):
    assert "Nothing that changed can be heard" not in rewrites(office, entry(second, "Alder"), pace=0.9)
    rewrites(office, entry(second, "Alder"), pace=0.8)

    old, new = entry(rated, "Alder").profile, entry(second, "Alder").profile
    assert (old.pace, new.pace, new.version, new.parent) == (1, 0.8, 2, old)
    assert old.clips.filter(state=Clip.State.READY).count() == new.clips.filter(state=Clip.State.WAITING).count() == 2


def test_a_rewrite_that_no_listener_could_hear_is_pointed_out(office, rated):
    VoiceProfile.objects.filter(name="Alder").update(pace=1.2)
    sends(office, "next_round", rated.pk)

    page = rewrites(office, entry(Round.objects.get(number=2), "Alder"), description="Softer.")

    assert "Nothing that changed can be heard" in page


def test_a_leader_is_not_up_for_rewriting(office, second):
    assert office.post(reverse("rewrite_candidate", args=[entry(second, "Cedar").pk])).status_code == 404


def test_a_voice_taken_out_by_mistake_comes_back_with_its_ratings(office, rated, second):
    alder = entry(second, "Alder")
    for _ in range(2):
        assert "Ready to open" in sends(office, "remove_candidate", second.pk, alder.pk)
    sends(office, "add_candidates", second.pk, profiles=alder.profile_id)

    assert entry(second, "Alder").earlier == entry(rated, "Alder")


def test_the_final_has_the_two_best_and_the_current_voice_and_ends_the_study(office, rated, second):
    sends(office, "discard_round", second.pk)
    sends(office, "next_round", rated.pk, final=1)
    final = Round.objects.get(final=True)
    assert voices(final) == ["Juno", "Birch", "Cedar"]
    assert "can have 3" in sends(office, "add_candidates", final.pk, profiles=entry(rated, "Alder").profile_id)

    sends(office, "open_round", final.pk)
    assert "This study is over" in sends(office, "next_round", final.pk)
    assert states(final) == (State.OPEN, State.OPEN)

    sends(office, "close_round", final.pk)
    assert states(final) == (State.CLOSED, State.CLOSED)


def test_a_leader_that_was_promoted_meanwhile_is_the_next_control(office, rated):
    promote(profile=entry(rated, "Cedar").profile, occasion="default", by=None)

    sends(office, "next_round", rated.pk, final=1)

    final = Round.objects.get(final=True)
    assert [(str(one.profile), one.control) for one in final.candidates.all()] == [("Cedar", True), ("Birch", False)]


def test_a_link_that_nobody_else_could_open_says_so(office, rated, settings):
    settings.PUBLIC_URL = "http://127.0.0.1:8000"
    assert "only on this computer" in sees(office, "round", rated.pk)

    settings.PUBLIC_URL = "https://juno.example.org"
    assert "only on this computer" not in sees(office, "round", rated.pk)


def test_a_round_that_nobody_finished_has_no_leaders(office):
    first = make_round()

    assert "no leaders" in sends(office, "next_round", first.pk, final=1)
    assert states(first) == (State.OPEN, State.OPEN)
    assert "Draft another round" in sends(office, "close_round", first.pk)
    assert "2 voices are still to rewrite" in sends(office, "next_round", first.pk)


def test_a_round_with_answers_cant_be_discarded(office, rated):
    assert "Only a draft" in sends(office, "discard_round", rated.pk)
    assert rated.listeners.count() == 2


def test_a_study_can_end_without_a_final(office, rated, second):
    sends(office, "close_study", rated.study_id)

    assert list(Study.objects.get().rounds.all()) == [rated]
    assert "This study is over" in sends(office, "next_round", rated.pk)
    assert "Round 1 · 2 of 60 listeners" in sees(office, "studies")
