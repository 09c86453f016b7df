import pytest

from voice.decisions.safety import Level, Line, after_usual, check_question, emergency_lines, guidance
from voice.decisions.safety.rules import RULES
from voice.decisions.safety.signs import SIGNS


@pytest.mark.parametrize("country", ["US", "GB", "NO", "AU", "", "ZZ"])
def test_every_concern_says_whom_to_call_and_speaks_no_numerals(country):
    for concern in {rule.outcome.concern for rule in RULES}:
        advice = guidance(concern, country)
        assert "call" in advice.text.lower()
        assert all(line.number in advice.text for line in advice.lines)
        assert not any(character.isdigit() for character in advice.spoken + after_usual(concern, country).spoken)


def test_what_to_do_if_it_changes_is_shown_in_digits_and_spoken_in_words():
    advice = after_usual("chest_pain", "GB")
    assert advice.text.endswith("call 999.")
    assert advice.spoken.endswith("call nine nine nine.")


def test_a_crisis_line_comes_first_and_is_read_digit_by_digit():
    advice = guidance("self_harm", "GB")
    assert advice.lines == (Line("Samaritans", "116 123"), Line("Emergency", "999"))
    assert "one one six, one two three" in advice.spoken


def test_an_unknown_country_gets_no_invented_number():
    assert "your local emergency number" in guidance("stroke", "").text
    assert emergency_lines("") == ()


def test_every_check_has_its_question():
    assert all(
        check_question(rule.outcome.concern).endswith("?") for rule in RULES if rule.outcome.level is Level.CHECK
    )


def test_the_rules_name_exactly_the_signs_that_exist():
    assert {sign for rule in RULES for group in rule.needs for sign in group} == set(SIGNS)
