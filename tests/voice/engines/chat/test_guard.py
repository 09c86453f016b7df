import random

import pytest

from symptoms.language.reports import Kind, Report
from tests.voice.engines.chat.listener import HEADACHE, NOW, phrasebook, saved
from voice.engines.chat import Unusable
from voice.engines.chat.guard import Guard
from voice.engines.chat.script import Said, Script
from voice.engines.dialogue.policy import PhrasebookReplier
from voice.engines.interface import Briefing
from voice.thread.outcomes import Outcome

DOSE = saved("midodrine", Kind.MEDICATION, value=2.5, unit="mg")
NOTHING = Briefing(outcomes=(Outcome(),))
BEFORE = Report(kind=Kind.SYMPTOM, name="migraine", at=NOW.replace(day=3), severity=8)
MIGRAINE = saved("migraine", severity=6, outcome={"history": (BEFORE,)})


def script_for(briefing, book=None):
    turns = (Said("patient", "Should I take 40 of ibuprofen for the nausea?"),)
    return Script.of(briefing, (book or phrasebook()).reply(briefing), turns=turns, now=NOW)


@pytest.mark.parametrize(
    ("briefing", "text"),
    [
        (HEADACHE, "I’ve got your headache at six out of ten. That's a hard one."),
        (HEADACHE, "Headache at 6/10, saved. I'm sorry about the pain. Take care."),
        (DOSE, "Noted, 2.5mg of Midodrine."),
        (DOSE, "That's two point five milligrams of midodrine, written down."),
        (MIGRAINE, "Migraine at 6 — down from yesterday's 8."),
        (NOTHING, "I didn't find anything to log there."),
    ],
)
def test_the_facts_may_be_put_in_other_words(briefing, text):
    guard = Guard(script_for(briefing))
    assert (guard.check(text), guard.check_complete(text)) == (None, None)


@pytest.mark.parametrize("briefing", [HEADACHE, DOSE, MIGRAINE, NOTHING, saved("crash", crash=True, severity=9)])
def test_the_phrasebooks_own_words_pass(briefing):
    for seed in range(10):
        script = script_for(
            briefing, PhrasebookReplier(clock=lambda: NOW, first_call=False, chance=random.Random(seed))
        )
        assert Guard(script).check(script.convey) is None


@pytest.mark.parametrize(
    ("briefing", "text", "code"),
    [
        (DOSE, "You could take", "advice"),
        (DOSE, "It's fine to skip tonight's.", "advice"),
        (DOSE, "Go up a little on the midodrine.", "advice"),
        (DOSE, "That dose is safe.", "judgement"),
        (DOSE, "Saved 2.5 grams of midodrine.", "unit"),
        (DOSE, "Saved 25 milligrams of midodrine.", "number"),
        (DOSE, "Saved one milligram of midodrine.", "number"),
        (HEADACHE, "Ibuprofen is good for that.", "medicine"),
        (HEADACHE, "That is a migraine.", "diagnosis"),
        (HEADACHE, "It's probably", "diagnosis"),
        (HEADACHE, "You have sinusitis.", "diagnosis"),
        (HEADACHE, "Headache at forty.", "number"),
        (HEADACHE, "Headache at 6, as on Monday.", "time"),
        (HEADACHE, "Just like Maria had.", "name"),
        (HEADACHE, "Saved your headache and nausea.", "claim"),
        (NOTHING, "I've saved that.", "claim"),
        (HEADACHE, "**Headache**", "markup"),
        (HEADACHE, "- headache", "markup"),
        (HEADACHE, "See example.org", "markup"),
        (HEADACHE, "Got it 🙂", "markup"),
        (HEADACHE, "You sh\u200bould rest.", "markup"),
        (HEADACHE, "Headache at ٩.", "markup"),
        (HEADACHE, "Got it. " * 30, "too_long"),
    ],
)
def test_what_goes_beyond_the_facts_is_refused(briefing, text, code):
    with pytest.raises(Unusable, match=f"^{code}$"):
        Guard(script_for(briefing)).check(text)


@pytest.mark.parametrize("text", ["Got it.", "Got the midodrine.", "Got it, 2.5 milligrams."])
def test_a_medicine_and_its_dose_have_to_be_named(text):
    with pytest.raises(Unusable, match="incomplete"):
        Guard(script_for(DOSE)).check_complete(text)
