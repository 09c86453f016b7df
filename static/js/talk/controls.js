// What the call's state looks like: the status line, what the large button does, and the small buttons.
import { announce, byId, showCase } from "./dom.js";

const IN_CALL = ["connecting", "live", "reconnecting"];
const WATCHING = ["watching", "watching-lost"];
const OPEN_ELSEWHERE = ["open", "elsewhere"];
// A screen reader that named these would talk over the conversation, and into the microphone.
const UNANNOUNCED = ["hearing", "thinking", "speaking", "doctor"];
let announced = "idle";

export const isInCall = ({ phase }) => IN_CALL.includes(phase);
export const isWatching = ({ phase }) => WATCHING.includes(phase);

export function actionFor(state) {
  if (!isInCall(state)) return [...OPEN_ELSEWHERE, ...WATCHING].includes(state.phase) ? "join" : "start";
  if (state.full) return "retry";
  if (state.asleep) return "wake";
  if (!state.microphone) return "microphone";
  if (state.pushToTalk) return state.holding ? "release" : "hold";
  return state.muted ? "unmute" : "mute";
}

export function statusFor(state) {
  if (state.phase !== "live") return state.phase;
  if (state.asleep) return "asleep";
  if (["thinking", "speaking"].includes(state.activity)) return state.activity;
  return { retry: "full", microphone: "typing", unmute: "muted", hold: "waiting" }[actionFor(state)] ?? state.activity;
}

export function showWatching(state) {
  const watchHadFocus = document.activeElement === byId("watch");
  byId("main").classList.toggle("watching", isWatching(state));
  byId("watch").hidden = !isWatching(state) && !OPEN_ELSEWHERE.includes(state.phase);
  showCase(byId("watch"), isWatching(state) ? "stop" : "start");
  if (watchHadFocus && byId("watch").hidden) byId("moon").focus();
}

export function showControls(state, status = statusFor(state), action = actionFor(state)) {
  byId("controls").dataset.status = status;
  showCase(byId("status"), status);
  showCase(byId("moon").querySelector(".disc"), status);
  showCase(byId("moon").querySelector(".action"), action);
  byId("sound").setAttribute("aria-checked", state.sound && !state.full);
  byId("push-to-talk").setAttribute("aria-checked", state.pushToTalk);
  if (!isInCall(state) && document.activeElement.matches("#stop, #end")) byId("moon").focus();
  byId("stop").disabled = byId("end").disabled = !isInCall(state);
  if (status !== announced && !UNANNOUNCED.includes(status)) {
    announced = status;
    announce(byId("status").innerText);
  }
}
