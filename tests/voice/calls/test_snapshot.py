import json
from datetime import UTC, datetime

from django.utils import timezone
from hypothesis import example, given
from hypothesis import strategies as st

from voice.calls import budget, protocol
from voice.calls.snapshot import snapshot_of
from voice.decisions.safety import Assessment, Level
from voice.thread.models import OUTCOME, Call
from voice.thread.outcomes import Action, Change, Outcome

WIDEST = "🫠"  # twelve bytes as sent
GUIDANCE = protocol.safety_notice(Assessment(Level.EMERGENCY, "self_harm"), "GB")


def words(longest):
    return st.builds(
        lambda seed, length: (seed * longest)[:length],
        st.sampled_from(["a ", WIDEST, '"\\', "é", "\x01", "頭痛 "]),
        st.integers(1, longest) | st.just(longest),
    )


turns = st.fixed_dictionaries({"id": words(100), "speaker": st.just("patient"), "text": words(5_000)})
entries = st.fixed_dictionaries({"name": words(120), "site": words(60), "quote": st.none() | words(10_000)})


@given(st.lists(turns, max_size=12), st.lists(entries, max_size=12), st.lists(words(100), max_size=12), words(2_500))
@example([{"id": WIDEST * 100, "speaker": "patient", "text": WIDEST * 5_000}] * 12, [], ["a" * 100] * 12, "a" * 1_980)
def test_whatever_was_said_the_snapshot_is_under_8_kb_and_loses_its_oldest_first(turns, entries, answered, picture):
    head = {"type": "snapshot", "safety": GUIDANCE}
    sent = budget.fitted(head, working_memory={"a": picture}, answered=answered, turns=turns, entries=entries)

    assert len(json.dumps(sent).encode()) < 8_000
    assert sent["safety"] == GUIDANCE
    assert bool(sent["turns"]) == bool(turns)
    assert sent["answered"] == answered[len(answered) - len(sent["answered"]) :]
    for shown, turn in zip(sent["turns"][::-1], turns[::-1], strict=False):
        assert shown["id"] == turn["id"]
        assert turn["text"].endswith(shown["text"].removeprefix("…"))
    for shown, entry in zip(sent["entries"][::-1], entries[::-1], strict=False):
        assert shown["name"] == entry["name"]


def hold_call(patient, log, said, **state):
    """One turn of the patient's for each text, each with an entry and a reply."""
    call = patient.calls.create(**state)
    for number, text in enumerate(said):
        entry = log("headache", quote=text, at=datetime(2025, 1, 6, tzinfo=UTC))
        outcome = OUTCOME.dump_python(Outcome(changes=(Change(Action.SAVED, entry.as_report()),)), mode="json")
        both = {"owner": patient, "spoken_at": timezone.now()}
        typed = {"key": f"{number:0100}", "typed": True, "outcome_json": outcome}
        call.turns.create(sequence=2 * number + 1, speaker="patient", text=text, **typed, **both)
        call.turns.create(sequence=2 * number + 2, speaker="juno", text="Got it.", key=f"reply {number}", **both)
    return Call.objects.get(pk=call.pk)


def test_an_ordinary_call_continues_from_the_database_alone(patient, log):
    picture = {"covered": ["headache"], "asked": ["severity:1234"]}
    said = [f"My headache is a {number % 10}." for number in range(20)]
    sent = snapshot_of(hold_call(patient, log, said, working_memory_json=picture, stand_test_json={"minute": 2}))

    assert sent["progress"] == {"greeted": True, "stand_test": True, "safety": "none"}
    assert sent["working_memory"] == picture
    assert [turn["text"] for turn in sent["turns"]][::2] == said[-6:]
    assert [entry["quote"] for entry in sent["entries"]][-6:] == said[-6:]
    assert sent["answered"][-1] == f"{19:0100}"


def test_a_call_of_the_longest_turns_keeps_its_guidance_and_its_latest_words(patient, log):
    state = {"safety_level": "emergency", "safety_concern": "self_harm", "working_memory_json": {"open": "a" * 1_488}}
    sent = snapshot_of(hold_call(patient, log, [WIDEST * 4_996 + " end"] * 12, **state))

    assert len(protocol.encode(sent).encode()) < 8_000
    assert sent["safety"]["lines"]
    assert sent["working_memory"] == state["working_memory_json"]
    assert sent["turns"][-2]["text"].endswith(" end")
    assert sent["entries"][-1]["quote"].endswith(" end")
