// Starts Talk, and picks the call up again after a reload.
import { openCalls } from "./api.js";
import { startButtons, wasReloaded } from "./buttons.js";
import { holdCalls, start, state, update } from "./call.js";
import { giveAllBack } from "./composer.js";
import { isWatching } from "./controls.js";
import { byId } from "./dom.js";
import { journalCall } from "./journal-call.js";
import { tab } from "./storage.js";
import { stopWatching, watch } from "./watch.js";

/** Only a reload rejoins by itself. Any other visit waits for the button, so a microphone never opens unasked. */
async function pickUp() {
  const before = tab.get("call");
  const reloaded = wasReloaded();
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

holdCalls(journalCall);
startButtons({
  start: () => start({ microphone: true }),
  join() {
    stopWatching();
    start({ microphone: true });
  },
});
byId("watch").addEventListener("click", () => (isWatching(state) ? stopWatching() : watch()));
pickUp();
