// The conversation: captions, with each entry after the words that it came from. The server renders the entries.
import { announce, byId, fromTemplate } from "./dom.js";

const NEAR_THE_END_PX = 80;
const feed = byId("feed");
const scroller = byId("conversation");
const latestRequests = new Map();
let following = true;
let lastScrollTop = 0;

// Follow the conversation, unless the patient has scrolled back or is editing.
scroller.addEventListener("scroll", () => {
  const { scrollHeight, scrollTop, clientHeight } = scroller;
  if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) following = true;
  else if (scrollTop < lastScrollTop) following = false;
  lastScrollTop = scrollTop;
});
const resizes = new ResizeObserver(() => {
  if (following && feed.children.length && !feed.querySelector(".entry-form")) scroller.scrollTop = scroller.scrollHeight;
});
resizes.observe(feed);
resizes.observe(scroller);

export function showCaption({ id, speaker, text, final = true, unsent = false }) {
  let caption = byId(`turn-${id}`);
  if (!text) return caption?.remove();
  if (!caption) {
    caption = fromTemplate(`caption-${speaker}`);
    caption.id = `turn-${id}`;
    feed.append(caption);
  }
  caption.querySelector(".text").textContent = text;
  caption.classList.toggle("unfinished", !final || unsent);
  caption.classList.toggle("unsent", unsent);
  following ||= unsent;
}

/** Shows an entry as the server has it now, saved or removed. A form that is open on it is left alone. */
export async function showEntry(id, { quietly = false } = {}) {
  if (!byId(`entry-${id}`)) feed.append(placeFor(id));
  const request = fetchEntry(id);
  latestRequests.set(id, request);
  const fresh = await request;
  const shown = byId(`entry-${id}`);
  if (latestRequests.get(id) !== request || !shown || shown.matches("form")) return;
  if (!fresh) return shown.remove();
  if (fresh.textContent === shown.textContent) return;
  const hadFocus = shown.contains(document.activeElement);
  shown.replaceWith(fresh);
  htmx.process(fresh);
  if (hadFocus) fresh.querySelector("a, button").focus();
  if (!quietly) announce((fresh.querySelector(".what") ?? fresh).innerText);
}

function placeFor(id) {
  return Object.assign(document.createElement("div"), { id: `entry-${id}` });
}

async function fetchEntry(id) {
  const options = { headers: { "HX-Request": "true" }, redirect: "error" };
  const response = await fetch(`${feed.dataset.entries}${id}/`, options).catch(() => null);
  if (response?.status === 404) return null;
  const html = response?.ok && (await response.text().catch(() => null));
  if (!html) return Object.assign(fromTemplate("entry-unseen"), { id: `entry-${id}` });
  return Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
}

/** Shows what the call has changed in the medicine list and the questions, each after the words that asked for it. */
export async function showErrands(callId) {
  const request = fetch(`${feed.dataset.errands}?call=${callId}`, { redirect: "error" })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  latestRequests.set("errands", request);
  const html = await request;
  if (html === null || latestRequests.get("errands") !== request) return;
  const fresh = [...Object.assign(document.createElement("template"), { innerHTML: html }).content.children];
  for (const shown of feed.querySelectorAll(".errands")) {
    if (!fresh.some((card) => card.isEqualNode(shown))) shown.remove();
  }
  for (const card of fresh) {
    if (!byId(card.id)) byId(`turn-${card.dataset.turn}`)?.after(card);
  }
}

/** `turns` are the latest, as they now stand. Any earlier caption may hold what was forgotten, so those go. */
export function showForgotten({ turns }) {
  const standing = new Map(turns.map((turn) => [`turn-${turn.id}`, turn]));
  const captions = [...feed.querySelectorAll(".caption:not(.unsent)")];
  const last = captions.findLastIndex(({ id }) => standing.has(id));
  for (const caption of last < 0 ? captions : captions.slice(0, last + 1)) {
    if (standing.has(caption.id)) showCaption(standing.get(caption.id));
    else caption.remove();
  }
}

export function showSnapshot({ turns, entries }) {
  const said = (turn, quote) => turn.speaker === "patient" && turn.text.includes(quote.replace(/^…/, ""));
  // A snapshot's entries go further back than its turns.
  const sources = entries.map(({ quote }) => (quote ? (turns.findLast((turn) => said(turn, quote)) ?? "earlier") : "unspoken"));
  const entriesFrom = (turn) => entries.filter((_, index) => sources[index] === turn).map(({ id }) => byId(`entry-${id}`) ?? placeFor(id));
  turns.forEach(showCaption);
  const captionOf = ({ id }) => byId(`turn-${id}`) ?? [];
  const wanted = [entriesFrom("earlier"), ...turns.flatMap((turn) => [captionOf(turn), entriesFrom(turn)]), entriesFrom("unspoken")].flat();
  const focused = document.activeElement;
  feed.replaceChildren(...wanted);
  focused.focus({ preventScroll: true }); // a reconnection must not interrupt an edit
  for (const { id } of entries) showEntry(id, { quietly: true });
}
