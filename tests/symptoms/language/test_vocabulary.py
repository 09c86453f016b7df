import numpy as np
import pytest

from symptoms.language import embedder
from symptoms.language.reports import Kind
from symptoms.language.vocabulary import canonical_name, is_plural, is_rateable, known_names


@pytest.mark.parametrize(
    ("kind", "words", "name"),
    [
        (Kind.SYMPTOM, "Light-headed", "dizziness"),
        (Kind.SYMPTOM, "sore left knee", "knee pain"),
        (Kind.SYMPTOM, "head pain", "headache"),
        (Kind.MEDICATION, "LDN", "naltrexone"),
        (Kind.MEDICATION, "propanolol", None),
        (Kind.SYMPTOM, "ibuprofen", None),
        (Kind.SYMPTOM, "", None),
    ],
)
def test_words_have_one_usual_name_or_none(kind, words, name):
    assert canonical_name(kind, words) == name


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.NOTE])
def test_every_known_name_is_its_own_usual_name(kind):
    assert {name: found for name in known_names(kind) if (found := canonical_name(kind, name)) != name} == {}


def test_a_vector_has_unit_length_whatever_is_embedded_with_it():
    alone, together = embedder.embed(["dizzy"]), embedder.embed(["dizzy", "a much longer sentence " * 100])
    assert np.array_equal(alone[0], together[0])
    assert np.allclose(np.linalg.norm(together, axis=1), 1)


def test_events_are_not_rated_out_of_ten():
    unrated = ["fainting", "fall", "period", "seizure", "vomiting", "nosebleed", "shoulder dislocation", "weight gain"]
    assert [name for name in [*unrated, "period pain", "nausea"] if is_rateable(name)] == ["period pain", "nausea"]


def test_a_name_is_plural_by_its_head_word():
    plural = ["palpitations", "hives", "leg cramps", "cold hands and feet"]
    singular = ["dizziness", "tinnitus", "sinusitis", "gas", "shingles", "blood in stools"]
    assert [name for name in [*plural, *singular] if is_plural(name)] == plural
