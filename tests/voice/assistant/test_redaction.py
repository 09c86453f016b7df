import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice.assistant.redaction import BINARY, CUT, SECRET, for_a_model
from voice.engines.endpoints import Endpoint

HEX = "9f3a" * 12


@pytest.mark.parametrize(
    ("value", "secret"),
    [
        (f"Send https://juno.example.org/invited/#{HEX} to her", HEX),
        (f"my token {HEX}", HEX),
        ("the portal password is hunter2", "hunter2"),
        ("postgres://juno:hunter2@db/juno", "hunter2"),
        ("https://clinic.example/letter?sig=hunter2", "hunter2"),
        ("use sk-proj-abcdefgh", "abcdefgh"),
        ({"push": {"endpoint": "https://push.example/hunter2", "auth": "hunter2"}}, "hunter2"),
        (Endpoint("openai", "OpenAI", "", "hunter2", "small"), "hunter2"),
    ],
)
def test_a_secret_never_reaches_a_model(value, secret):
    assert secret not in for_a_model(value, limit=500)


def test_what_was_removed_is_marked():
    value = {"pdf": b"%PDF-1.7", "photo": "see data:image/png;base64,iVBORw0K", "api_key": "x"}

    assert json.loads(for_a_model(value, limit=500)) == {"pdf": BINARY, "photo": f"see {BINARY}", "api_key": SECRET}


def test_a_patients_ordinary_words_and_ids_pass_unchanged():
    value = {
        "said": "The secret is pacing. Took hydroxychloroquine 200 mg, BP 120/80. Café at 8:30?",
        "id": "0b8f6c1e-52a4-4c0b-9d53-7f1e2a3b4c5d",
    }

    assert json.loads(for_a_model(value | {"on": date(2026, 3, 9)}, limit=500)) == value | {"on": "2026-03-09"}


def test_a_cut_never_makes_another_dose():
    text = "Took midodrine 12.5 mg at noon"

    cuts = {for_a_model(text, limit=limit).removesuffix(CUT).strip() for limit in range(len(CUT), len(text))}

    assert cuts == {"", "Took", "Took midodrine", "Took midodrine 12.5", "Took midodrine 12.5 mg"}


def test_a_value_that_holds_itself_is_cut():
    endless = []
    endless.append(endless)

    assert CUT in for_a_model(endless, limit=100)


@given(st.recursive(st.text(st.characters()) | st.binary() | st.integers(), st.lists, max_leaves=6), st.integers(0, 60))
def test_anything_fits_its_limit_and_can_be_sent(value, limit):
    text = for_a_model(value, limit=limit)

    assert len(text) <= limit
    assert b"\0" not in text.encode()
