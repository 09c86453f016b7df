from playwright.sync_api import expect

from tests.accounts.test_two_factor import code_for
from tests.browser.test_accessibility import audit  # noqa: F401

INJECT = (
    """() => document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }))"""
)


def test_an_inline_script_is_blocked_and_would_fail_any_test(robin, script_errors):
    robin.page.evaluate(INJECT)

    robin.waits_until(lambda: script_errors)
    assert "script-src-elem blocked inline" in script_errors.pop().message
    assert robin.page.evaluate("window.ran") is None


def test_setting_up_two_step_sign_in_and_using_it_on_another_device(robin, arrive, audit):  # noqa: F811
    robin.page.goto("/settings/two-step/")
    robin.page.get_by_role("link", name="Set it up").click()
    expect(robin.page.get_by_role("img", name="QR code").locator("svg")).to_be_visible()
    audit(robin)
    robin.page.get_by_label("six digits").fill(code_for(robin.page.locator("#key").inner_text().replace(" ", "")))
    robin.presses("Turn on")
    spare = robin.page.locator(".codes code").first.inner_text()
    audit(robin)

    elsewhere = arrive().signs_in(robin.email, as_far_as="**/login/code/")
    assert audit(elsewhere) == {}
    elsewhere.page.get_by_label("Code").fill(spare)
    elsewhere.presses("Sign in")
    elsewhere.page.wait_for_url("**/talk/")
