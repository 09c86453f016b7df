// The optional rating under an ended call. The server says whether to ask. It never takes the focus or speaks.
import { byId } from "./dom.js";

const feed = byId("feed");
const alarmed = new Set(); // calls with guidance that the server may have been unable to store
let wanted;

export async function offerRating(callId) {
  if (alarmed.has(callId)) return;
  wanted = callId;
  const html = await fetch(`/talk/rating/${callId}/`, { redirect: "error" })
    .then((response) => response.ok && response.text())
    .catch(() => null);
  if (!html || wanted !== callId || byId("rating")) return;
  feed.insertAdjacentHTML("beforeend", html);
  htmx.process(byId("rating"));
}

export function hideRating() {
  wanted = null;
  byId("rating")?.remove();
}

export function neverRate(callId) {
  alarmed.add(callId);
  hideRating();
}
