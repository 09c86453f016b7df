// The line that says where the patient's voice and words go.
import { announce, byId, showCase } from "./dom.js";

let engine = null; // what the server said of the call that this tab is in
let latest = 0;

/** With null, there is no call, and the line says what the next one would do. */
export function showEngine(next) {
  const changed = engine && next && engine.engine !== next.engine;
  engine = next;
  show();
  if (changed) announce(byId("voice-goes").innerText);
  refresh();
}

function show() {
  const provider = engine ? engine.provider : byId("destination").dataset.voice;
  const hosted = engine ? engine.engine === "live" : Boolean(provider);
  byId("voice-goes").querySelector("b").textContent = provider ?? "";
  showCase(byId("voice-goes"), hosted ? "live" : "local");
}

/** Consent can change in another tab, and minutes run out, so the page asks for its own line again. */
async function refresh() {
  const mine = ++latest;
  const html = await fetch(location.pathname).then((response) => response.text()).catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("destination");
  if (!fresh || mine !== latest) return;
  byId("destination").dataset.voice = fresh.dataset.voice;
  byId("words-go").replaceWith(fresh.querySelector("#words-go"));
  show();
}

document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("focus", refresh);
