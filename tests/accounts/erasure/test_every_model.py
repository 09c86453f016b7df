"""A new model fails here until its app's `personal_data` lists it, or IMPERSONAL says why it needn't."""

from functools import cache
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.db import models
from django.test.utils import isolate_apps

from accounts.holdings import Holding, holdings, mentions
from accounts.models import User
from symptoms.exchange.archive.layout import member_of
from symptoms.exchange.archive.writing import write_archive
from tests.accounts.erasure.everything import fill_every_table

SETUP, STUDY = "The operator's settings", "A listening study's design"
EXPERIMENT = "An experiment's design"
LISTENER = "From a study's listener, who has no account and gives no name"
IMPERSONAL = {
    "accounts.Installation": SETUP,
    "auth.Group": "Unused: the role is the only permission",
    "auth.Group_permissions": "Unused",
    "auth.Permission": "Unused",
    "comparison.Price": SETUP,
    "comparison.Run": "When two models answered the invented conversations",
    "comparison.Sample": "A model's reply in an invented conversation",
    "contenttypes.ContentType": "The names of the models",
    "experiments.Allocation": EXPERIMENT,
    "experiments.Arm": EXPERIMENT,
    "experiments.Experiment": EXPERIMENT,
    "experiments.Layer": SETUP,
    "experiments.Variant": EXPERIMENT,
    "profiles.Creation": "An order for one of Juno's voices",
    "providers.ChatEndpoint": SETUP,
    "providers.Limits": SETUP,
    "scoring.Question": SETUP,
    "scoring.Weighting": SETUP,
    "providers.ProviderFault": "Error codes, counted over everyone",
    "push.ServerKeys": SETUP,
    "review.Proposal": "Settings that might be tried",
    "review.Review": "When a review ran",
    "studies.Candidate": STUDY,
    "studies.Clip": STUDY,
    "studies.Invitation": "A random code",
    "studies.Line": STUDY,
    "studies.Listener": LISTENER,
    "studies.Question": STUDY,
    "studies.Rating": LISTENER,
    "studies.Round": STUDY,
    "studies.Scale": STUDY,
    "studies.Study": STUDY,
    "studies.Tag": STUDY,
    "voices.Promotion": "Which voice is everyone's default",
    "voices.VoiceProfile": "One of Juno's voices",
}
ERASED_BY_HAND = {"sessions.Session": "A secret, so never exported; `erase_sessions` finds its person inside it"}


@cache
def links(model):
    """Without the mentions, which erasure clears."""
    mentioned = {mention.link for mention in mentions() if mention.model is model}
    return [field for field in model._meta.fields if field.is_relation and field.name not in mentioned]


def leads_to_a_person(model, seen=()):
    onward = {field.related_model for field in links(model)} - {*seen}
    return model is User or any(leads_to_a_person(each, (*seen, model)) for each in onward)


def fault_in(model, holding, excused):
    if not holding:
        if leads_to_a_person(model):
            return "leads to a person, and has no exporter or eraser"
        return None if excused.get(model._meta.label) else "is neither held nor listed as impersonal"
    if any(field.related_model is User and field.name != holding.owner for field in links(model)):
        return "links to a second person, with no Mention"
    for step in holding.owner.split("__") if model is not User else ():
        field = model._meta.get_field(step)
        if field.remote_field.on_delete is not models.CASCADE:
            return "would outlive its person, if written during an erasure"
        model = field.related_model
    return None if model is User else "has an owner that is not a person"


def faults(every_model, held, excused=IMPERSONAL | ERASED_BY_HAND):
    by_model = {holding.model: holding for holding in held}
    found = {model._meta.label: fault_in(model, by_model.get(model), excused) for model in every_model}
    return {label: fault for label, fault in found.items() if fault}


def every_model():
    return apps.get_models(include_auto_created=True)


def test_every_model_is_exported_and_erased_or_is_about_nobody():
    assert faults(every_model(), holdings()) == {}


def test_the_archive_has_the_patients_row_from_every_holding_and_nobody_elses(patient, stranger):
    fill_every_table(patient, "quokka")
    fill_every_table(stranger, "wombat")

    write_archive(patient=patient, to=(file := BytesIO()))

    with ZipFile(file) as archive:
        for holding in holdings():
            rows = archive.read(member_of(holding.model._meta.label_lower)).splitlines()
            assert len(rows) == 1 or holding.about_others, holding.model
        assert not any(b"wombat" in archive.read(member) for member in archive.namelist())


def test_no_excuse_outlives_its_model():
    unheld = set(every_model()) - {holding.model for holding in holdings()}
    assert {model._meta.label for model in unheld} == {*IMPERSONAL, *ERASED_BY_HAND}


def test_leaving_out_any_one_holding_is_noticed():
    for left_out in holdings():
        others = [holding for holding in holdings() if holding is not left_out]
        assert list(faults(every_model(), others)) == [left_out.model._meta.label]


@pytest.fixture
def new_model():
    def make(name, **fields):
        return type(name, (models.Model,), {"__module__": "accounts.models", **fields})

    with isolate_apps("accounts"):
        yield make


def link_to(model, on_delete=models.CASCADE):
    return models.ForeignKey(model, on_delete, null=True, related_name="+")


def test_a_new_model_fails_however_far_it_is_from_its_person_and_whatever_its_excuse(new_model):
    dream = new_model("Dream", owner=link_to(User))
    symbol = new_model("Symbol", dream=link_to(dream))

    found = faults([dream, symbol], [Holding(dream)], excused={"accounts.Symbol": "Only a symbol"})

    assert found == {"accounts.Symbol": "leads to a person, and has no exporter or eraser"}


def test_a_new_model_with_no_link_needs_a_reason(new_model):
    assert "neither" in faults([new_model("Waitlist", email=models.EmailField())], [])["accounts.Waitlist"]


def test_a_holding_that_erasure_could_miss_fails(new_model):
    letter = new_model("Letter", owner=link_to(User), to=link_to(User))
    stray = new_model("Stray", owner=link_to(User, models.SET_NULL))

    found = faults([letter, stray], [Holding(letter), Holding(stray)])

    assert "second person" in found["accounts.Letter"]
    assert "outlive" in found["accounts.Stray"]
