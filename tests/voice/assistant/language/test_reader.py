import random
from datetime import date, datetime, time, timedelta

import pytest

from benchmarks.requests import NOW, cases, understood, written
from symptoms.language.reports import Context, Kind, OwnTerm, Report
from voice.assistant.language.reader import read_request
from voice.assistant.steps import AroundMedicine, Correct, Count, Delete, Frozen, Gap, Remind, Reminders, Share, Subject

HEADACHES = Subject(kind=Kind.SYMPTOM, name="headache")


def asked(text, frozen=None, **context):
    return read_request(text, context=Context(**{"now": NOW} | context), frozen=frozen or Frozen())


def test_every_listed_request_is_read_as_labelled():
    assert [(turns, got) for turns, wanted in cases() if (got := understood(turns)) != wanted] == []


@pytest.mark.parametrize(
    "question", ["how many headaches have I had", "what was my worst headache", "delete all my headaches"]
)
@pytest.mark.parametrize(
    "qualifier",
    ["after meals", "in the mornings", "at night", "on Mondays", "at work", "with nausea", "during the day",
     "when standing", "without an aura", "since my holiday", "except on Sunday", "on Monday last month", "next week"],
)  # fmt: skip
def test_a_qualifier_that_no_step_can_hold_is_never_dropped(question, qualifier):
    request = asked(f"{question} {qualifier}")
    assert request is None or request.steps == ()


@pytest.mark.parametrize(
    ("today", "words", "since", "until"),
    [
        ("2026-01-02", "last month", "2025-12-01", "2025-12-31"),
        ("2026-01-02", "this week", "2025-12-29", "2026-01-02"),
        ("2026-01-02", "in November", "2025-11-01", "2025-11-30"),
        ("2026-01-02", "from December 28 to January 1", "2025-12-28", "2026-01-01"),
        ("2026-03-31", "last month", "2026-02-01", "2026-02-28"),
        ("2026-03-30", "on the 31st", "2026-01-31", "2026-01-31"),
        ("2026-03-09", "last Monday", "2026-03-02", "2026-03-02"),
        ("2026-03-08", "this weekend", "2026-03-07", "2026-03-08"),
        ("2026-03-08", "last weekend", "2026-02-28", "2026-03-01"),
    ],
)
def test_periods_hold_at_the_edges_of_the_calendar(today, words, since, until):
    [step] = asked(f"how many headaches did I have {words}", now=datetime.fromisoformat(f"{today}T12:00Z")).steps
    assert (str(step.period.since), str(step.period.until)) == (since, until)


@pytest.mark.parametrize(
    "text",
    [
        "how many headaches did I have on 31 February",
        "change Monday's headache to 14",
        "remind me to take my meds at 25:00",
    ],
)
def test_an_impossible_request_is_claimed_but_not_acted_on(text):
    assert written(asked(text)) == "?"


def test_a_patient_can_ask_in_their_own_words():
    terms = (OwnTerm("the wobbles", Kind.SYMPTOM, "dizziness"),)
    assert written(asked("when did I last get the wobbles", own_terms=terms)) == "last dizziness"


def test_what_was_just_said_is_asked_about_here_but_corrected_by_the_decider():
    entry = Report(kind=Kind.SYMPTOM, name="headache", at=NOW - timedelta(days=1), entry_id="1")
    just_said = {"recent": (entry,), "focus": ("1",)}
    assert written(asked("how many is that this week", **just_said)) == "count headache 03-09..03-11"
    assert asked("change yesterday's headache to a 5", **just_said) is None
    assert asked("delete yesterday's headache", **just_said) is None


def test_a_symptom_added_to_a_report_is_no_follow_up():
    entry = Report(kind=Kind.SYMPTOM, name="headache", at=NOW, entry_id="1")
    assert asked("and nausea", Frozen(previous=(Count(subject=HEADACHES),)), recent=(entry,), focus=("1",)) is None


def test_a_question_for_the_doctor_stays_in_the_rest_of_the_turn():
    request = asked("Make a summary. Remind me to ask my doctor about salt.")
    assert written(request) == "summary + Remind me to ask my doctor about salt."


WHICH = Gap(step=Count(period=AroundMedicine()), field="period.medicine", choices=("midodrine", "ivabradine"))
WHEN = Gap(step=Remind(about="dose", medicine="midodrine"), field="times")


@pytest.mark.parametrize(
    ("gap", "answer", "wanted"),
    [
        (WHICH, "the second one", "count after:any:ivabradine"),
        (WHICH, "um, the midodrin", "count after:any:midodrine"),
        (WHICH, "both", "count after:any:midodrine; count after:any:ivabradine"),
        (WHICH, "yes", "-"),
        (WHICH, "I took the midodrine", "-"),
        (WHICH, "when did I last faint", "last fainting"),
        (WHEN, "eight thirty", "remind dose midodrine times=08:30"),
        (WHEN, "at 8 and 2", "remind dose midodrine times=08:00,14:00"),
        (WHEN, "9pm please", "remind dose midodrine times=21:00"),
        (WHEN, "headache 6", "-"),
        (WHEN, "just had my midodrine", "-"),
        (WHEN, "120 over 80", "-"),
        (WHEN, "midodrine", "remind dose midodrine"),
        (WHEN, "midodrine 5mg", "remind dose midodrine"),
        (WHEN, "after meals", "remind dose midodrine"),
        (WHEN, "three times a day", "remind dose midodrine"),
        (WHEN, "ivabradine", "remind dose ivabradine"),
        (WHEN, "8, 12 and 4", "remind dose midodrine times=08:00,12:00,16:00"),
        (WHEN, "Ivabradine. At 8 and 2.", "remind dose ivabradine times=08:00,14:00"),
        (Gap(step=Remind(about="dose"), field="medicine"), "at 9pm", "remind dose times=21:00"),
        (Gap(step=Share(), field="with_whom"), "5 mg", "share"),
        (Gap(step=Count(), field="subject.name", choices=("migraine",)), "yes", "count migraine"),
        (Gap(step=Delete(subject=HEADACHES), field="latest"), "yes please", "delete headache latest"),
        (Gap(step=Delete(subject=HEADACHES), field="latest"), "no, Monday's", "delete headache 03-09..03-09"),
        (Gap(step=Delete(subject=HEADACHES), field="latest"), "no", "-"),
        (Gap(step=Correct(subject=HEADACHES), field="severity"), "a five", "correct headache severity=5"),
        (Gap(step=Share(), field="with_whom"), "my sister", "share with_whom=my sister carer"),
        (Gap(step=Share(), field="with_whom"), "nobody", "-"),
        (Gap(step=Share(), field="relation", choices=("clinician", "carer")), "she's my GP", "share clinician"),
        (Gap(step=Remind(about="other"), field="text"), "to ring Priya", "remind other text=ring Priya"),
        (Gap(step=Remind(about="refill"), field="doses_left"), "I have twelve left", "remind refill doses_left=12"),
        (Gap(step=Reminders(do="stop"), field="about"), "the check-in", "reminders stop check_in"),
        (Gap(step=Remind(about="other"), field="times"), "half past four", "remind other times=16:30 on=03-11"),
    ],
)  # fmt: skip
def test_an_answer_finishes_the_step_that_was_asked_about(gap, answer, wanted):
    assert written(asked(answer, Frozen(gap=gap))) == wanted


def test_a_second_answer_that_does_not_fit_is_neither_logged_nor_asked_about():
    assert written(asked("midodrine", Frozen(gap=WHEN, asked_twice=True))) == "?"


def test_a_reminder_for_a_time_that_has_passed_is_for_tomorrow():
    [step] = asked("remind me to ring Priya at 9am").steps
    assert (step.text, step.on, step.times) == ("ring Priya", date(2026, 3, 12), (time(9),))


def test_no_jumble_of_requests_raises():
    chance = random.Random(8)
    turns = [turns.split(" || ")[-1].split() for turns, _ in cases()]
    for _ in range(400):
        first, second = chance.sample(turns, 2)
        text = " ".join(first[: chance.randint(0, len(first))] + second[chance.randint(0, len(second)) :])
        frozen = Frozen(previous=(Count(subject=HEADACHES),), gap=chance.choice([None, WHICH, WHEN]))
        request = asked(text, frozen)
        assert request is None or request.words, text


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        ("headaches in January how many", "count"),
        ("Headaches in January, how many?", "count"),
        ("mean headache score for January", "average"),
        ("last time I had a headache", "last"),
    ],
)
def test_a_question_with_no_question_word_in_front_leaves_nothing_to_log(text, tool):
    request = asked(text)
    assert ([(step.tool, step.subject) for step in request.steps], request.rest) == ([(tool, HEADACHES)], "")


@pytest.mark.parametrize(
    "text", ["mean headache today", "last time I had a headache I fainted", "dizzy spells god knows how many"]
)
def test_a_report_that_resembles_one_is_left_for_the_journal(text):
    assert asked(text) is None
