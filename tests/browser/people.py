import json
from uuid import uuid4

from playwright.sync_api import expect

PATIENCE_MS = 30_000
PASSWORD = "a quiet evening indoors"
PLAIN_HTTP_HOST = "juno.test"  # Chromium is told that this is loopback, but doesn't trust it as it trusts localhost

WATCH_MICROPHONES = """
window.microphones = [];
if (navigator.mediaDevices) {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    microphones.push(...stream.getTracks());
    return stream;
  };
}
"""


class Person:
    """Someone at one tab, and what has crossed that tab's call socket."""

    def __init__(self, page):
        self.page = page
        self.email = f"{uuid4().hex[:8]}@example.org"
        self.sent, self.audio_sent, self.audio_received = [], [], []
        self.status = page.locator("#status span:visible")
        self.notice = page.locator("#notice span:visible").first
        self.box = page.get_by_label("Type to Juno")
        self.entries = page.locator("article.entry")
        self.own_captions = page.locator(".caption.patient")
        self.replies = page.locator(".caption.juno:not(.unfinished)")
        page.add_init_script(WATCH_MICROPHONES)
        page.on("websocket", self._watch)

    def _watch(self, socket):
        socket.on(
            "framesent", lambda f: self.sent.append(json.loads(f)) if isinstance(f, str) else self.audio_sent.append(f)
        )
        socket.on("framereceived", lambda f: isinstance(f, bytes) and self.audio_received.append(f))

    def signs_up(self):
        self.page.goto("/accounts/signup/")
        self._submits(email=self.email, password1=PASSWORD)
        self.page.wait_for_url("**/talk/")
        return self

    def signs_in(self, email, as_far_as=lambda url: "/login/" not in url):
        self.page.goto("/accounts/login/")
        self._submits(login=email, password=PASSWORD)
        self.page.wait_for_url(as_far_as)
        return self

    def _submits(self, **fields):
        for name, value in fields.items():
            self.page.fill(f"[name={name}]", value)
        self.page.locator("main button.primary").click()

    def presses(self, name):
        self.page.get_by_role("button", name=name).click()

    def flips(self, name):
        self.page.get_by_role("switch", name=name).click()

    def types(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def starts_a_silent_call(self):
        self.flips("Sound")
        self.presses("Start talking")
        expect(self.replies).to_have_count(1)

    def entry(self, text):
        return self.entries.filter(has=self.page.locator(".what", has_text=text))

    def reply(self, text):
        """Replies can't be counted on: a turn that is slow to decide gets "I have that" first."""
        return self.replies.filter(has_text=text).last

    def journal(self):
        return self.page.evaluate("fetch('/api/v1/entries/').then((answer) => answer.json())")["results"]

    def microphone_is_open(self):
        return self.page.evaluate("microphones.some((track) => track.readyState === 'live')")

    def waits_until(self, condition):
        for _ in range(PATIENCE_MS // 50):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("That never happened.")

    def ms_played(self):
        return max((message["ms"] for message in self.sent if message["type"] == "played"), default=0)
