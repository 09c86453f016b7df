import pytest
from django.urls import reverse

from tests.voice.studies.experiments.pages.builders import variant
from tests.voice.studies.setup.pages import as_shown, sees, sends
from voice.studies.experiments.layers import defaults_for
from voice.studies.experiments.models import Layer, Variant
from voice.studies.experiments.pages.variant_form import VariantForm
from voice.studies.experiments.pages.wording import LABELS
from voice.thread.call_settings import CallSettings
from voice.thread.voices.selectors import stock_profile


def test_every_setting_has_a_label_and_a_field():
    assert set(CallSettings.model_fields) == set(LABELS) <= set(VariantForm.base_fields)


def test_a_variant_holds_only_what_was_changed(office):
    page = sends(office, "add_variant", name="<i>Calm</i>", pace="0.9", adaptation="False", tools=["offers"])

    assert Variant.objects.get().settings_json == {"pace": 0.9, "adaptation": False}
    assert "0.9×" in page
    assert b"<i>Calm" not in office.get(reverse("variants")).content


@pytest.mark.parametrize("tools", [[], ["offers"]])
def test_a_new_version_starts_from_every_setting_and_leaves_the_old_one_alone(office, tools):
    settings = {"voice_profile": str(stock_profile().pk), "style": "plain", "brief": False, "pace": 0.9}
    settings |= {"backchannels": "never", "patience": 1.5, "follow_ups": "none", "adaptation": True, "tools": tools}
    first = variant(**settings)
    form = office.get(reverse("revise_variant", args=[first.pk])).context["form"]

    page = sends(office, "revise_variant", first.pk, **as_shown(form) | {"patience": "2"})

    assert [each.settings_json for each in Variant.objects.all()] == [settings, settings | {"patience": 2}]
    assert "Longer wait 2" in page
    assert "Other versions" in page


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({}, "must change at least one setting"),
        ({"pace": "3"}, "less than or equal to 1.3"),
        ({"patience": "0"}, "greater than or equal to 0.75"),
        ({"pace": "nan"}, "Enter a number"),
        ({"style": "rude"}, "Select a valid choice"),
        ({"voice_profile": "nobody"}, "not a valid UUID"),
    ],
)
def test_an_invalid_variant_is_refused_and_the_typing_kept(office, values, complaint):
    page = sends(office, "add_variant", name="Hasty", hypothesis="Less waiting", **values)

    assert complaint in page
    assert "Less waiting" in page
    assert not Variant.objects.exists()


def test_a_lesson_is_promoted_upward_and_undone(office):
    sends(office, "promote_variant", variant().pk, kind="crash_day")
    assert (defaults_for("crash_day").patience, defaults_for("usual").patience) == (1.5, None)
    assert "Use for all calls" in sees(office, "call_defaults")

    page = sends(office, "promote_layer", Layer.objects.get().pk)
    assert defaults_for("usual").patience == 1.5
    assert "Use for all calls" not in page
    assert page.count(">as all calls<") == 2

    assert "Undone" in sends(office, "undo_layer", Layer.objects.get(kind="").pk)
    assert (defaults_for("crash_day").patience, defaults_for("usual").patience) == (1.5, None)


def test_a_promotion_to_no_kind_of_call_changes_nothing(office):
    assert "Choose again" in sends(office, "promote_variant", variant().pk, kind="weekend")
    assert not Layer.objects.exists()


def test_a_voice_is_offered_for_all_calls_only(office):
    assert 'value="first"' in sees(office, "variant", variant().pk)
    assert 'value="first"' not in sees(office, "variant", variant("Voice", voice_profile=stock_profile().pk).pk)
