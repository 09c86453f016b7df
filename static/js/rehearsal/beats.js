// The things to get said, ticked off as they are. A phone shows only the next, until the list is opened.
import { announce, byId } from "../talk/dom.js";

const panel = byId("beats");
const list = panel.querySelector("ol");
const beats = [...list.children];
const pips = [...panel.querySelector(".pips").children];
const roomy = matchMedia("(min-width: 56rem) and (min-height: 36rem)");

const isCovered = (beat) => beat.classList.contains("covered");
const labelOf = (beat) => beat.querySelector("bdi").textContent;

/** `covered` has the keys of all that are. With `aloud`, a screen reader names the new ones. */
export function showBeats(covered, { aloud = false } = {}) {
  const fresh = beats.filter((beat) => covered.includes(beat.dataset.key) && !isCovered(beat));
  for (const beat of beats) beat.classList.toggle("covered", covered.includes(beat.dataset.key));
  const next = beats.find((beat) => !isCovered(beat));
  beats.forEach((beat, index) => {
    beat.classList.toggle("next", beat === next);
    pips[index].classList.toggle("covered", isCovered(beat));
  });
  byId("covered-count").textContent = beats.filter(isCovered).length;
  byId("next-beat").hidden = !next;
  byId("next-beat").querySelector("bdi").textContent = next ? labelOf(next) : "";
  if (next && fresh.length) list.scrollTop = next.offsetTop - list.clientHeight / 3;
  if (aloud) for (const beat of fresh) announce(`${beat.querySelector(".done").textContent} ${labelOf(beat)}`);
}

showBeats(beats.filter(isCovered).map((beat) => beat.dataset.key));
panel.open = roomy.matches;
roomy.addEventListener("change", () => (panel.open = roomy.matches));
