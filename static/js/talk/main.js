// Wires Talk's buttons to the call, and picks the call up again after a reload.
import { openCalls } from "./api.js";
import { audioIsAvailable } from "./audio.js";
import { end, leave, say, start, state, stopReply, update, useMicrophone, wake } from "./call.js";
import { giveAllBack, queueTurn, startComposer } from "./composer.js";
import { actionFor, isInCall, isWatching } from "./controls.js";
import { byId } from "./dom.js";
import { showNotice } from "./notice.js";
import { startSafety } from "./safety.js";
import { device, tab } from "./storage.js";
import { stopWatching, watch } from "./watch.js";

const LARGE_BUTTON = {
  start: () => start({ microphone: true }),
  join() {
    stopWatching();
    start({ microphone: true });
  },
  wake,
  microphone: () => state.phase === "connecting" || useMicrophone(),
  mute: () => update({ muted: true }),
  unmute: () => update({ muted: false }),
  hold() {
    if (state.activity === "speaking") stopReply();
    update({ holding: true, muted: false });
  },
  release: () => update({ holding: false }),
};

function flip(name, changes) {
  device.set(name, !state[name]);
  update({ [name]: !state[name], ...changes });
}

byId("moon").addEventListener("click", () => LARGE_BUTTON[actionFor(state)]());
byId("watch").addEventListener("click", () => (isWatching(state) ? stopWatching() : watch()));
byId("stop").addEventListener("click", stopReply);
byId("end").addEventListener("click", end);
byId("push-to-talk").addEventListener("click", () => flip("pushToTalk", { holding: false }));
byId("sound").disabled = !audioIsAvailable;
byId("sound").addEventListener("click", () => {
  if (isInCall(state)) wake();
  flip("sound");
});
// A page that comes back from the browser's history has lost its socket and its microphone.
addEventListener("pageshow", ({ persisted }) => persisted && isInCall(state) && leave("open"));

/** Only a reload rejoins by itself. Any other visit waits for the button, so a microphone never opens unasked. */
async function pickUp() {
  const before = tab.get("call");
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const calls = await openCalls().catch(() => []);
  if (state.phase !== "idle") return;
  const call = reloaded && calls.find(({ id }) => id === before?.id);
  if (call) {
    update({ muted: before.muted });
    return start({ microphone: before.microphone, call });
  }
  const watched = reloaded && calls.find(({ id }) => id === tab.get("watching"));
  tab.set("call", null);
  tab.set("watching", null);
  giveAllBack();
  if (watched) return watch(watched);
  if (calls.length) update({ phase: "open" });
}

startComposer(say);
startSafety((answer) => say(queueTurn(answer)));
if (!audioIsAvailable) showNotice("insecure");
update();
pickUp();
