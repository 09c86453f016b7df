"""An experiment from its first idea to its promotion. Its variant can be heard: Juno asks no follow-up question."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import audit  # noqa: F401 (a fixture)

MOST_CALLS = 16  # a coin falls the same way so often once in 30,000 runs


@pytest.fixture
def admin(arrive, server):
    """Leaves the defaults as it found them, since other tests call the same server."""
    server.add_user("experiments@example.org", "admin")
    admin = arrive(viewport={"width": 1280, "height": 800}).signs_in("experiments@example.org")
    yield admin
    admin.page.goto("/studies/defaults/")
    if admin.page.get_by_role("button", name="Undo the last change").count():
        admin.presses("Undo the last change")
        expect(admin.page.get_by_role("status")).to_contain_text("undone")


def follows(person, *links):
    for name in links:
        person.page.get_by_role("link", name=name, exact=True).first.click()


def volunteer(patient):
    patient.page.goto("/settings/taking-part/")
    patient.page.locator("button[name=agree][value=takes_part]").click()
    expect(patient.page.get_by_text("Agreed", exact=True)).to_be_visible()
    return patient


def is_asked_how_bad(patient):
    """Makes a whole call."""
    patient.page.goto("/talk/")
    patient.types("I have a headache")
    reply = patient.reply("headache")
    expect(patient.entry("Headache")).to_be_visible()
    expect(reply).to_be_visible()
    asked = "ten?" in reply.inner_text() or "of ten" in reply.inner_text()
    patient.types("that's all")
    expect(patient.status).to_have_text("Call ended")
    return asked


def logged_draws(server):
    """For each call that was in an experiment, whether it drew the control, and with what probability."""
    query = """SELECT arm.variant_id IS NULL, call.probability FROM experiments_assignment call
               JOIN experiments_arm arm ON arm.id = call.arm_id ORDER BY call.id"""
    with closing(sqlite3.connect(f"file:{server.env['JUNO_DATA_DIR']}/juno.sqlite3?mode=ro", uri=True)) as database:
        return database.execute(query).fetchall()


def test_an_experiment_runs_from_creation_through_real_calls_to_promotion(admin, arrive, server, audit):  # noqa: F811
    page = admin.page
    follows(admin, "Voice studies", "Real calls", "New experiment", "New variant")
    page.get_by_label("Name").fill("No questions")
    page.get_by_label("Follow-up questions").select_option("None")
    admin.presses("Save")

    follows(admin, "Try it in an experiment")
    page.get_by_label("Name").fill("Are calls easier without questions?")
    page.get_by_label("Patients in all").fill("400")
    expect(page.locator("#reach")).to_contain_text("With 400 patients")
    page.get_by_role("radio", name="Bandit").check()
    expect(page.get_by_label("Patients in all")).to_be_hidden()
    admin.presses("Create the draft")
    admin.presses("Start")
    expect(page.locator(".arm-figures dd")).to_have_text(["50%", "50%"])

    volunteers, bystander = [volunteer(arrive().signs_up()) for _ in range(2)], arrive().signs_up()
    assert is_asked_how_bad(bystander)
    asked = []
    while len(set(asked)) < 2 and len(asked) < MOST_CALLS:
        asked.append(is_asked_how_bad(volunteers[len(asked) % 2]))
    assert set(asked) == {True, False}
    draws = logged_draws(server)
    assert [bool(control) for control, _ in draws] == asked
    assert all(0 < probability < 1 for _, probability in draws)

    page.reload()
    expect(page.get_by_text("hidden until it has 5 patients")).to_have_count(2)
    page.locator("summary", has_text="Promote").click()
    assert audit(admin) == {}
    admin.presses("Make it the default")
    expect(page.locator(".layer").first).to_contain_text("Follow-up questionsNone")
    follows(admin, "Experiments")
    expect(page.get_by_role("link", name="Are calls easier")).to_contain_text("Finished")

    assert not is_asked_how_bad(bystander)
    assert logged_draws(server) == draws
