// Keeps the due reminders current. It fails in silence, since nobody asked for it.
const EVERY_MS = 30_000;
const SETTLE_MS = 700;
const panel = document.getElementById("due");
let presses = 0;
let movedAt = -Infinity;

const words = (node) => node.textContent.replace(/\s+/g, " ").trim();

async function refresh() {
  if (document.hidden) return;
  const pressesBefore = presses;
  const response = await fetch(panel.dataset.source, { redirect: "error" }).catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").body;
  if (presses !== pressesBefore || words(fresh) === words(panel)) return;
  panel.replaceChildren(...fresh.childNodes);
  htmx.process(panel);
  changed();
}

function changed() {
  movedAt = performance.now();
  closeAnswered();
}

// A notification left on the lock screen could prompt the same dose again.
async function closeAnswered() {
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await worker?.getNotifications?.()) ?? []) {
    if (shown.tag.startsWith("due-") && !document.getElementById(shown.tag)) shown.close();
  }
}

// The next medicine's button moves under the finger, where a second tap would log a dose that wasn't taken.
panel.addEventListener("htmx:beforeRequest", (event) => {
  if (performance.now() - movedAt < SETTLE_MS) event.preventDefault();
  else presses++;
});
panel.addEventListener("htmx:afterSwap", () => {
  presses++;
  changed();
});

closeAnswered();
setInterval(refresh, EVERY_MS);
document.addEventListener("visibilitychange", refresh);
document.addEventListener("tapped", ({ target }) => target.closest?.(".taps") && refresh());
document.addEventListener("thread-changed", ({ detail }) => {
  if (detail.cardsMoved) movedAt = performance.now();
  if (panel.querySelector(".due")) refresh();
});
navigator.serviceWorker?.addEventListener("message", refresh);
