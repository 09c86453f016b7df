from playwright.sync_api import expect

from tests.browser.test_accessibility import audit  # noqa: F401 (a fixture)


def test_an_admin_fills_in_a_study_and_sees_what_it_could_detect(arrive, server, audit):  # noqa: F811
    server.add_user("studies@example.org", "admin")
    admin = arrive().signs_in("studies@example.org")
    page = admin.page
    page.get_by_role("link", name="Voice studies").click()
    page.get_by_role("link", name="New study").click()

    page.get_by_label("Title").fill("Winter voices")
    page.get_by_label("Listeners wanted").fill("200")
    expect(page.locator("#reach")).to_contain_text("200 listeners can detect")

    scales = page.get_by_role("textbox", name="Scale", exact=True)
    expect(scales).to_have_count(4)
    scales.last.fill("Clarity")
    expect(scales).to_have_count(5)

    admin.presses("Create the draft")
    expect(page.get_by_text("Say what this end of the scale means.")).to_have_count(2)
    expect(scales.nth(3)).to_have_value("Clarity")
    assert audit(admin) == {}
