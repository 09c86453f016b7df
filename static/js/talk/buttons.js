// Wires the buttons, the text box and the safety question to the call.
import { audioIsAvailable } from "./audio.js";
import { askForRoom, end, leave, say, state, stopReply, update, useMicrophone, wake } from "./call.js";
import { queueTurn, startComposer } from "./composer.js";
import { actionFor, isInCall } from "./controls.js";
import { byId } from "./dom.js";
import { showNotice } from "./notice.js";
import { startSafety } from "./safety.js";
import { device } from "./storage.js";

const IN_A_CALL = {
  wake,
  microphone: () => state.phase === "connecting" || useMicrophone(),
  retry: () => askForRoom({ microphone: true }),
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

/** `actions` has what the large button does outside a call, start() and join(), and any that differ inside one. */
export function startButtons(actions) {
  byId("moon").addEventListener("click", () => ({ ...IN_A_CALL, ...actions })[actionFor(state)]());
  byId("stop").addEventListener("click", stopReply);
  byId("end").addEventListener("click", end);
  byId("push-to-talk").addEventListener("click", () => flip("pushToTalk", { holding: false }));
  byId("sound").disabled = !audioIsAvailable;
  byId("sound").addEventListener("click", () => {
    if (state.full) {
      if (!state.sound) flip("sound");
      return askForRoom({ microphone: false });
    }
    if (isInCall(state)) wake();
    flip("sound");
  });
  // A page that comes back from the browser's history has lost its socket and its microphone.
  addEventListener("pageshow", ({ persisted }) => persisted && isInCall(state) && leave("open"));
  startComposer(say);
  startSafety((answer) => say(queueTurn(answer)));
  if (!audioIsAvailable) showNotice("insecure");
  update();
}

export const wasReloaded = () => performance.getEntriesByType("navigation")[0]?.type === "reload";
