import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("javascript", [True, False])
def test_a_dose_is_added_corrected_found_deleted_and_put_back(arrive, robin, javascript):
    robin = arrive(storage_state=robin.page.context.storage_state(), java_script_enabled=javascript)
    page = robin.page
    page.goto("/journal/")
    page.get_by_role("link", name="Add").click()
    page.get_by_role("link", name="Medicine").click()
    page.get_by_role("textbox", name="Medicine").fill("midodrine")
    page.get_by_label("Dose", exact=True).fill("2,5mg")
    robin.presses("Save")
    expect(robin.entry("Midodrine")).to_contain_text("2.5 mg")

    page.get_by_role("link", name="Edit midodrine").click()
    page.get_by_label("Day", exact=True).fill("2025-01-06")
    page.get_by_label("Time").fill("8")
    robin.presses("Save")
    expect(page.get_by_text("Add am or pm")).to_be_visible()
    page.get_by_label("Time").fill("evening")
    robin.presses("Save")
    expect(robin.entry("Midodrine")).to_contain_text("evening", ignore_case=True)

    page.get_by_role("searchbox").fill("mido")
    robin.presses("Search")
    expect(page.get_by_text("1 entry with “mido”")).to_be_visible()
    expect(page.get_by_role("heading", name="Monday 6 January 2025")).to_be_visible()
    assert "mido" not in page.url

    page.get_by_role("link", name="Edit midodrine").click()
    robin.presses("Delete")
    robin.presses("Put back")
    expect(robin.entry("Midodrine")).to_contain_text("2.5 mg")


def test_the_theme_follows_the_system_until_one_is_chosen(arrive):
    visitor = arrive(color_scheme="light")
    page = visitor.page
    page.goto("/")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")

    page.emulate_media(color_scheme="light")
    page.locator("summary", has_text="Theme").click()
    with page.expect_response("**/theme/"):
        visitor.presses("Dim")
    expect(page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
    assert 'data-theme="dim"' in page.goto("/accounts/login/").text()
