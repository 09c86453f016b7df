import pytest

from voice.engines.dialogue.person import to_second_person


@pytest.mark.parametrize(
    ("said", "said_back"),
    [
        (
            "I'm seeing my GP, and I was told to pace myself",
            "you're seeing your GP, and you were told to pace yourself",
        ),
        ("My cardiologist is at the Larkfield clinic", "your cardiologist is at the Larkfield clinic"),
        ("My GP was kind when I really wasn’t well", "your GP was kind when you really weren't well"),
        ("I have ME and am housebound", "you have ME and are housebound"),
        ("I have me/cfs and type I diabetes", "you have me/cfs and type I diabetes"),
        ("I see her at 9 am", "you see her at 9 am"),
        ("We've got a dog called Biscuit", "you've got a dog called Biscuit"),
        ("I hate it when you ask about my weight", "you hate it when I ask about your weight"),
        ("Heat makes me dizzy", "heat makes you dizzy"),
        ("Call me Sam", "call you Sam"),
        ("Dr Okafor is my new GP", "Dr Okafor is your new GP"),
        ("Tom is my husband", "Tom is your husband"),
        ("Heat is my worst trigger", "heat is your worst trigger"),
        ("MCAS has been ruled out", "MCAS has been ruled out"),
        ("The Larkfield clinic is near us", "the Larkfield clinic is near you"),
        ("", ""),
    ],
)
def test_a_fact_is_said_back_to_the_patient(said, said_back):
    assert to_second_person(said) == said_back
