import random

from voice.assistant.steps import Medicines, Patterns


def test_the_list_is_read_with_its_doses(ask, prescribed):
    assert ask(Medicines()).text.startswith("Your medicine list is empty.")
    prescribed("midodrine", value=5, unit="mg", times_a_day=3)
    prescribed("ibuprofen", as_needed=True)
    prescribed("propranolol", stopped=3)

    assert (
        ask(Medicines()).text == "Your list has 2 medicines: ibuprofen, as needed; midodrine, 5 mg, three times a day."
    )
    assert ask(Medicines(name="propranolol")).text == "Propranolol isn't on your list now. You stopped it on Sunday."


def test_one_medicine_comes_with_its_history(ask, prescribed):
    prescribed("midodrine", started=40, stopped=20, value=2.5, unit="mg")
    prescribed("midodrine", started=20, value=5, unit="mg")

    assert ask(Medicines(name="Midodrine")).text == (
        "Your list has midodrine, 5 mg. You started it on February 6. "
        "The dose last changed on February 26, from 2.5 mg."
    )


def test_two_candidate_medicines_give_one_question(ask, prescribed):
    prescribed("sumatriptan")
    prescribed("rizatriptan")

    assert ask(Medicines(name="triptan")).question == "Do you mean rizatriptan or sumatriptan?"


def test_a_young_journal_is_too_early_for_patterns(ask, had):
    had("fatigue", 1)

    assert (
        ask(Patterns()).text == "It's too early for patterns. They take 28 logged days, and I have 1 in the last 180."
    )


def test_a_pattern_is_told_without_a_cause_and_its_absence_without_a_promise(ask, had, behind):
    chance, walked, walks = random.Random(3), False, set()
    for day in range(70, 0, -1):
        had("fatigue", day, severity=chance.randint(2, 4) + 4 * walked)
        if walked := chance.random() < 0.4:
            walks.add(had("walking", day, kind="activity").pk)
        if chance.random() < 0.5:
            had("coffee", day, kind="food")
    had("pizza", 1, kind="food")

    found = ask(Patterns(symptom="tired"))

    assert found.text.startswith("The day after walking, fatigue tended to be")
    assert found.text.endswith("may not be the cause.")
    assert behind(found.links[1]) == walks
    assert ask(Patterns(symptom="fatigue", factor="coffee")).text == (
        "I found no clear pattern between fatigue and coffee in 70 logged days of the last 180. "
        "That doesn't rule one out."
    )
    assert ask(Patterns(factor="pizza")).text.startswith("I can't compare pizza yet")
    assert ask(Patterns(symptom="rash")).text.startswith("I have no rash logged")
