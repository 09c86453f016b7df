"""A variant's voice is loaded before a call needs it, kept while it is tried, and the default once promoted."""

from types import SimpleNamespace

import pytest

from tests.voice.studies.experiments.bandit.builders import draft, new_voice, running
from voice.calls.manner import casting
from voice.calls.manner.services import choose_voice
from voice.studies.experiments import promoting, services
from voice.studies.experiments.pages.selectors import layer_rows
from voice.studies.profiles.selectors import voices_in_use
from voice.thread.voices.catalogue import DEFAULT_LOCAL_VOICE
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.selectors import default_profile, stock_profile
from voice.thread.voices.services import promote

JOHN, KRISTIN, NORMAN = (f"en_US-{name}-medium" for name in ("john", "kristin", "norman"))


@pytest.fixture
def loaded_for(monkeypatch):
    def loaded_for(patient):
        loaded = set()
        monkeypatch.setattr(casting, "local_voices", lambda: SimpleNamespace(load=loaded.add))
        casting.warm_up(patient)
        return loaded

    return loaded_for


def test_the_voices_of_running_experiments_load(volunteer, loaded_for):
    running(new_voice(local_voice=JOHN))
    draft(new_voice(local_voice=NORMAN))
    assert loaded_for(volunteer) == {DEFAULT_LOCAL_VOICE, JOHN}


def test_someone_who_chose_a_voice_needs_no_other(volunteer, loaded_for):
    running(new_voice(local_voice=JOHN))
    own = VoiceProfile.objects.create(name="Mine", local_voice=NORMAN)
    choose_voice(patient=volunteer, profile=own, speed=100, volume=0, adapts=True)
    assert loaded_for(volunteer) == {NORMAN}


def test_the_voice_of_their_last_call_loads_after_its_experiment_has_ended(volunteer, loaded_for):
    for name in KRISTIN, JOHN:
        volunteer.calls.create(voice_profile=VoiceProfile.objects.create(name=name, local_voice=name))
    assert loaded_for(volunteer) == {DEFAULT_LOCAL_VOICE, JOHN}


def test_a_fault_in_the_experiments_leaves_the_default_voice(volunteer, loaded_for, settings):
    settings.CALL_VOICES = "voice.studies.experiments.missing"
    assert loaded_for(volunteer) == {DEFAULT_LOCAL_VOICE}


def test_a_created_voice_is_not_removed_while_patients_may_hear_it(db):
    experiment = running(new_voice(source="created", created_id="voice_1"))
    assert voices_in_use() == {"voice_1"}
    services.stop(experiment=experiment)
    assert voices_in_use() == set()


def test_a_promoted_voice_is_the_default_everywhere_until_that_is_undone(volunteer):
    tried = new_voice(local_voice=JOHN)
    layer = promoting.promote(variant=tried, kind="")
    assert promoting.promote(variant=tried, kind="") == layer
    assert casting.casting_of(volunteer.calls.create()).voice.local == casting.voice_of(volunteer).local == JOHN
    assert [setting.value for setting in layer_rows()[0].own] == ["Ada"]

    promoting.undo_layer(layer=layer)
    assert default_profile() == stock_profile()


def test_the_later_winner_of_a_listening_study_replaces_it(volunteer):
    promoting.promote(variant=new_voice(local_voice=JOHN), kind="")
    promote(profile=VoiceProfile.objects.create(name="Winner", local_voice=NORMAN), occasion="default", by=None)
    assert casting.casting_of(volunteer.calls.create()).voice.local == NORMAN


def test_undoing_a_layer_leaves_a_voice_that_was_the_default_before_it(db):
    tried = new_voice()
    promote(profile=VoiceProfile.objects.get(name="Ada"), occasion="default", by=None)
    promoting.undo_layer(layer=promoting.promote(variant=tried, kind=""))
    assert default_profile().name == "Ada"
