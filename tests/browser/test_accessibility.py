"""Each page passes axe in each theme, has 44 px targets, and fits the narrowest phone."""

from datetime import UTC, datetime, timedelta

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from symptoms.language.reports import Kind
from symptoms.views import PAGE_SIZE

NARROW = {"width": 320, "height": 640}
# Only colours differ between themes, so the other rules run once.
AUDIT = """async () => {
  const { showTheme } = await import("/static/js/theme.js");
  const rules = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const faults = [];
  for (const [theme, runOnly] of [["light", rules], ["dark", ["color-contrast"]], ["dim", ["color-contrast"]]]) {
    showTheme(theme);
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    for (const { id, nodes } of violations) faults.push(...nodes.map(({ target }) => `${theme}: ${id}: ${target}`));
  }
  for (const control of document.querySelectorAll("button, .button, nav a, select, textarea")) {
    const { width, height } = control.getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.5) faults.push(`small target: ${control.innerText}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  return faults;
}"""


@pytest.fixture
def audit():
    faults = {}

    def audit(person, *addresses):
        """Checks each address, or with none, the page as it stands."""
        person.page.set_viewport_size(NARROW)
        for address in addresses or [None]:
            if address:
                person.page.goto(address)
            person.page.evaluate(AXE_SCRIPT)
            if found := person.page.evaluate(AUDIT):
                faults.setdefault(person.page.url, []).extend(found)
        return faults

    return audit


def test_the_audit_notices_text_that_is_too_faint_in_one_theme(arrive, audit):
    visitor = arrive()
    visitor.page.goto("/nowhere/")
    visitor.page.evaluate("document.styleSheets[0].insertRule('[data-theme=dim] h1 { color: #222 }')")
    assert list(audit(visitor).values()) == [["dim: color-contrast: h1"]]


def test_pages_for_visitors(arrive, audit):
    pages = ["/", "/accounts/signup/", "/accounts/login/", "/accounts/password/reset/", "/nowhere/"]
    assert audit(arrive(), *pages) == {}


def test_pages_for_a_clinician(arrive, server, audit):
    server.add_user("clinician@example.org", "clinician")
    assert audit(arrive().signs_in("clinician@example.org"), "/start/", "/settings/", "/journal/") == {}


def test_a_patients_pages_empty_and_full(robin, audit):
    audit(robin, "/talk/", "/journal/", "/journal/names/", "/journal/add/", "/journal/add/?kind=note")
    audit(robin, "/settings/", "/accounts/password/change/", "/accounts/logout/")

    kinds = list(Kind)
    details = [{"severity": 6.5, "side": "left", "crash": True}, {"present": False}, {"value": 9, "unit": "h"}]
    entries = [
        {
            "kind": kinds[n % len(kinds)],
            "name": "unbroken" * 15 if n == 0 else f"thing {n % 9}",
            "at": (datetime.now(UTC) - timedelta(hours=5 * n)).isoformat(),
            "quote": "what was said " * (40 if n == 1 else 2),
            **details[n % len(details)],
        }
        for n in range(PAGE_SIZE + 10)
    ]
    token = robin.page.locator("[name=csrfmiddlewaretoken]").first.input_value()
    assert robin.page.request.post("/api/v1/entries/", data=entries, headers={"X-CSRFToken": token}).ok
    audit(robin, "/journal/names/", "/journal/")

    robin.page.goto("/journal/?page=2")
    robin.page.get_by_role("link", name="Edit").first.click()
    robin.page.get_by_label("Time").fill("whenever")
    robin.presses("Save")
    expect(robin.page.get_by_text("Not saved yet")).to_be_visible()
    assert audit(robin) == {}


def test_talk_in_the_middle_of_a_call(robin, audit):
    robin.starts_a_silent_call()
    robin.types("I have some chest pain, and I took ten milligrams of propranolol")
    robin.presses("Undo propranolol")
    expect(robin.page.locator("#check")).to_be_visible()
    audit(robin)

    robin.presses("Yes")
    expect(robin.page.locator("#emergency")).to_be_visible()
    audit(robin)

    robin.presses("Dismiss")
    robin.types("x" * 5001)
    robin.page.locator("summary", has_text="Emergency").click()
    assert audit(robin) == {}


def test_patterns_before_and_after_there_is_one(robin, audit):
    audit(robin, "/patterns/")

    entries = []
    for ago in range(1, 61):
        at = (datetime.now(UTC) - timedelta(days=ago)).replace(hour=12).isoformat()
        entries.append({"kind": "symptom", "name": "fatigue", "at": at, "severity": 2 + ago % 3 + 5 * (ago % 5 == 0)})
        if ago % 5 == 2:
            entries.append({"kind": "activity", "name": "unbroken" * 15, "at": at})
    token = robin.page.locator("[name=csrfmiddlewaretoken]").first
    robin.page.goto("/journal/add/")
    assert robin.page.request.post("/api/v1/entries/", data=entries, headers={"X-CSRFToken": token.input_value()}).ok

    assert audit(robin, "/patterns/") == {}
    expect(robin.page.get_by_role("heading", name="Two days after unbroken")).to_be_visible()
