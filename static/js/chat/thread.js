// The thread. The server renders each line; one is replaced only when its version changes.
import { announce, byId } from "../talk/dom.js";
import { copyData, fetchFragment } from "./live.js";

export const feed = byId("feed");
const scroller = byId("conversation");
const linesIn = (within) => [...within.querySelectorAll(".line")];
const sequenceOf = (line) => Number(line.dataset.sequence);

export function toTheEnd() {
  scroller.scrollTop = 0; // the column is reversed
}

export function showLatest(fresh) {
  const lines = linesIn(fresh);
  const last = sequenceOf(linesIn(feed).at(-1) ?? { dataset: { sequence: 0 } });
  const earlier = fresh.querySelector(".earlier");
  const from = earlier ? sequenceOf(lines[0]) : 0;
  const missedSome = earlier && !byId(lines[0].id);
  for (const line of linesIn(feed)) {
    if (missedSome || (sequenceOf(line) >= from && !fresh.querySelector(`#${line.id}`))) line.remove();
  }
  if (missedSome || !earlier) feed.querySelector(".earlier")?.remove();
  if (missedSome) feed.prepend(earlier);

  const allPlaced = lines.map(place).every(Boolean);
  copyData(fresh, feed);
  if (!allPlaced) feed.dataset.version = "";
  dropRepeatedEntries();
  const news = lines.filter((line) => sequenceOf(line) > last);
  for (const words of news.flatMap((line) => [...line.querySelectorAll(".says")])) announce(words.textContent);
  if (news.some((line) => line.querySelector(".safety"))) toTheEnd();
}

/** False if it has to wait, because an entry in it is being edited. */
function place(line) {
  const shown = byId(line.id);
  if (shown?.dataset.version === line.dataset.version) return true;
  if (shown?.querySelector(".entry-form")) return false;
  const focused = shown?.contains(document.activeElement) ? document.activeElement : null;
  const entry = focused?.closest(".entry")?.id;
  if (shown) shown.replaceWith(line);
  else feed.insertBefore(line, linesIn(feed).find((other) => sequenceOf(other) > sequenceOf(line)) ?? null);
  htmx.process(line);
  if (focused) ((entry && byId(entry)?.querySelector("a, button")) || scroller).focus({ preventScroll: true });
  return true;
}

/** An entry stays under the last turn that touched it. */
function dropRepeatedEntries() {
  const later = new Set();
  for (const entry of [...feed.querySelectorAll("article.entry")].reverse()) {
    if (later.has(entry.id)) entry.remove();
    later.add(entry.id);
  }
}

/** Tells the server that the answers here have been seen, so that the next call doesn't repeat them. */
export async function reportSeen() {
  const atTheEnd = Math.abs(scroller.scrollTop) < scroller.clientHeight / 2;
  if (!("untold" in feed.dataset) || document.hidden || !atTheEnd) return;
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ before: sequenceOf(linesIn(feed).at(-1)) + 1, csrfmiddlewaretoken: token });
  if ((await fetch(feed.dataset.seen, { method: "POST", body })).ok) delete feed.dataset.untold;
}

feed.addEventListener("click", async (event) => {
  const link = event.target.closest(".earlier a");
  if (!link) return;
  event.preventDefault();
  const older = await fetchFragment(feed.dataset.source + link.search).catch(() => null);
  byId("request-failed").hidden = Boolean(older);
  if (!older || !link.isConnected) return;
  const fromTheEnd = scroller.scrollTop;
  link.parentElement.replaceWith(...older.getElementById("feed").children);
  htmx.process(feed);
  dropRepeatedEntries();
  scroller.scrollTop = fromTheEnd;
  scroller.focus({ preventScroll: true });
});
