// Wires the Chat page together.
import { byId } from "../talk/dom.js";
import { send, startComposer, suggest } from "./composer.js";
import { fetchFragment, keepFresh } from "./live.js";
import { feed, reportSeen, showLatest, toTheEnd } from "./thread.js";
import { showWork, startWork, work } from "./work.js";

async function refresh() {
  const fresh = await fetchFragment(`${feed.dataset.source}?version=${feed.dataset.version}${work.dataset.version}`);
  if (fresh) {
    const cardsMoved = fresh.getElementById("work").dataset.version !== work.dataset.version;
    showLatest(fresh.getElementById("feed"));
    showWork(fresh.getElementById("work"));
    document.dispatchEvent(new CustomEvent("thread-changed", { detail: { cardsMoved } }));
  }
  await reportSeen();
}

// A page of older history stands still, and anything done on it leads back to the latest.
const hurry =
  "still" in feed.dataset
    ? () => location.assign(location.pathname)
    : keepFresh(refresh, { onReachable: (reachable) => (byId("offline").hidden = reachable) });

function follow() {
  toTheEnd();
  hurry();
}

startComposer(follow);
startWork(follow);
document.querySelector(".starters").addEventListener("click", ({ target }) => {
  if (target.closest("button")) suggest(target.closest("button").value);
});
feed.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.id !== "check") return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  if (!(await send(event.submitter.value))) form.ariaBusy = null;
});
