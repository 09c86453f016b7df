import json

from playwright.sync_api import expect

KEPT = "async () => (await (await caches.open('offline')).keys()).map(({ url }) => new URL(url).pathname)"


def test_a_reminder_is_set_and_the_installed_app_keeps_nothing_of_it(robin):
    page = robin.page
    page.goto("/care/reminders/add/")
    page.get_by_label("Medicine", exact=True).fill("midodrine")
    page.get_by_label("At", exact=True).fill("8am and 12:30 pm")
    robin.presses("Save")
    expect(page.get_by_role("link", name="Midodrine")).to_contain_text("Every day at 8 am and 12:30 pm")
    expect(page.get_by_role("button", name="Notify me on this device")).to_be_visible()

    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.goto("/journal/")
    assert page.evaluate("navigator.serviceWorker.controller !== null")
    assert [path for path in page.evaluate(KEPT) if not path.endswith(".css")] == ["/offline/"]
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
