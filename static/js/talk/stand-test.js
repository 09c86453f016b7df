// The strip that follows a stand test. The server runs the test; /talk/?stand=METHOD asks it for one.
import { byId, showCase } from "./dom.js";

const panel = byId("stand-test");
const UPRIGHT = ["getting_up", "standing"];
let asked = ["active", "lean"].find((method) => method === new URLSearchParams(location.search).get("stand"));
let upright = false;

export const wanted = () => asked;

export function show({ phase, minute, ending, id }) {
  asked = undefined;
  history.replaceState(null, "", location.pathname); // or a reload would start another
  upright = !ending && UPRIGHT.includes(phase);
  panel.querySelector("b").textContent = minute;
  const result = panel.querySelector("a");
  result.hidden = !(ending && id);
  result.href = `${panel.dataset.results}${id}/`;
  display(!ending ? phase : UPRIGHT.includes(phase) ? "lie-down" : "ended");
}

/** Nobody is timing the test any more, and the patient may still be on their feet. */
export function cutOff() {
  if (upright) display("cut-off");
  else if (!asked && panel.querySelector("a").hidden) panel.hidden = true;
}

function display(name) {
  showCase(panel, name);
  panel.classList.toggle("warning", ["lie-down", "cut-off"].includes(name));
  panel.hidden = false;
}

if (asked) display("wanted");
