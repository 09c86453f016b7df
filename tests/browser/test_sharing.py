from playwright.sync_api import expect

from tests.browser.people import PASSWORD
from tests.browser.test_accessibility import audit  # noqa: F401


def test_a_carer_is_invited_adds_an_entry_and_is_let_go(robin, arrive, audit):  # noqa: F811
    robin.page.goto("/sharing/invite/")
    assert audit(robin) == {}
    robin.page.get_by_label("A carer").check()
    robin.page.get_by_label("Their name").fill("Sam")
    robin.page.get_by_label("Your name").fill("Robin")
    robin.presses("Make a link")
    link = robin.page.get_by_label("Copy the link now").input_value()

    sam, requested = arrive(), []
    sam.page.on("request", lambda request: requested.append(request.url.split("#")[0] + str(request.headers)))
    sam.page.goto(link)
    sam.page.get_by_role("link", name="Create an account").click()
    sam.page.fill("[name=email]", sam.email)
    sam.page.fill("[name=password1]", PASSWORD)
    sam.presses("Create it and accept")
    expect(sam.page.get_by_text("Nobody monitors")).to_be_visible()
    assert link.split("#")[1] not in str(requested)
    assert audit(sam) == {}
    sam.page.get_by_role("link", name="Add an entry").click()
    sam.page.fill("[name=name]", "nausea")
    sam.presses("Save")
    expect(sam.entry("Nausea")).to_contain_text("Added by you")

    robin.page.goto("/sharing/")
    expect(robin.page.locator("#log")).to_contain_text(sam.email)
    assert audit(robin) == {}
    robin.presses("Stop sharing")
    expect(robin.page.get_by_text("Sam can’t see your journal now.")).to_be_visible()
    assert sam.page.reload().status == 404
