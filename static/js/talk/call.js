// The call as this tab takes part in it. The server owns the call; this holds the line, the audio and the switches.
import { CallAudio, audioIsAvailable } from "./audio.js";
import * as composer from "./composer.js";
import { isInCall, isWatching } from "./controls.js";
import { showEngine } from "./destination.js";
import { Line } from "./line.js";
import { hideNotice, showNotice } from "./notice.js";
import { hideQuestion, restoreSafety, showSafety } from "./safety.js";
import { device, owner, place, tab } from "./storage.js";
import { keepAwake } from "./wake-lock.js";

export const state = {
  phase: "idle", // or open, connecting, live, reconnecting, elsewhere, ended, watching, watching-lost
  activity: "listening", // as the server reports it
  microphone: false,
  asleep: false, // the browser wants a tap before it will run audio
  full: false, // the server has no room for this call's voice, so it is typed
  muted: false,
  holding: false,
  sound: audioIsAvailable && (device.get("sound") ?? true),
  pushToTalk: device.get("pushToTalk") ?? false,
};

const HOSTED_GATHER_MS = 250; // hosted audio arrives no faster than it plays, and unevenly

let page;
let line;
let hosted = false; // a hosted engine keeps time by the audio that it gets, so it needs silence too
let attempt = 0; // tells a start that was overtaken, while it waited for the microphone or the server, to give up
let told = {}; // the switches as this connection has heard them

const audio = new CallAudio({
  frame(frame) {
    const waiting = state.pushToTalk && !state.holding;
    if (state.phase !== "live" || (waiting && !hosted)) return;
    line.sendAudio(state.muted || waiting ? new ArrayBuffer(frame.byteLength) : frame);
  },
  played: (ms) => line?.send({ type: "played", ms }),
  changed: () => update(),
  microphoneLost() {
    showNotice("lost");
    update({ holding: false });
  },
});

// A tab that is between connections can't be told by the server, and would take the call back when it reconnects.
const otherTabs = new BroadcastChannel(`${place}.${owner}`);
otherTabs.onmessage = () => state.phase === "reconnecting" && leave("elsewhere");

const switches = () => ({ sound: state.sound && audio.isAwake && !state.full, hold: state.holding });

/**
 * Says what kind of call this page holds. `kind` has findCall(), show(state), ended(callId), and `messages`: by type,
 * what to do besides what any call does. It may have starting(), greeting(), live(), cutOff() and ending(callId).
 */
export function holdCalls(kind) {
  page = kind;
}

/** Whether replies come as text only, so that a screen reader won't be talking over them. */
export const isSilent = () => !told.sound;

export function send(message) {
  line.send(message);
}

/** Every change passes through here, to the page, the server and the note that lets a reload resume. */
export function update(changes = {}) {
  Object.assign(state, changes, { microphone: audio.hasMicrophone });
  state.asleep = state.phase === "live" && !state.full && (state.sound || state.microphone) && !audio.isAwake;
  if (state.phase === "live") {
    for (const [type, on] of Object.entries(switches())) if (told[type] !== on) line.send({ type, on });
    told = switches();
    tab.set("call", { id: line.call.id, microphone: state.microphone, muted: state.muted });
  }
  keepAwake(isWatching(state) || (isInCall(state) && state.microphone));
  page.show(state);
}

/** Joins `call`, or else the one that the page finds. */
export async function start({ microphone, call }) {
  const mine = ++attempt;
  page.starting?.();
  update({ phase: "connecting", full: false });
  try {
    await audio.wake();
    const canSpeak = microphone && (await useMicrophone());
    if (mine !== attempt) return;
    if (microphone && !canSpeak && !call && !composer.unsentTurns().length) return leave("idle");
    call ??= await page.findCall();
    if (mine === attempt) connect(call);
  } catch (error) {
    if (mine !== attempt) return;
    leave("idle");
    showNotice(error.notice ?? "unreachable", error.detail);
  }
}

export async function useMicrophone() {
  hideNotice();
  await audio.wake();
  const problem = await audio.openMicrophone();
  if (!isInCall(state)) audio.rest();
  update();
  if (!problem) return true;
  showNotice(problem);
  composer.offerTyping();
  return false;
}

/** The server decides anew for each connection. */
export function askForRoom({ microphone }) {
  hideNotice();
  line.close();
  return start({ microphone, call: line.call });
}

export async function wake() {
  await audio.wake();
  update();
}

export function say(turn) {
  if (!isInCall(state)) return start({ microphone: false });
  if (state.asleep) wake();
  if (state.phase === "live") line.send({ type: "text", ...turn });
}

export function stopReply() {
  audio.clear();
  line?.send({ type: "stop" });
}

export function end() {
  audio.clear();
  const callId = line?.call.id;
  page.ending?.(callId);
  line?.end(() => state.phase === "ended" && page.ended(callId));
  finish("ended");
}

export function leave(phase) {
  line?.close();
  finish(phase);
}

function finish(phase) {
  attempt++;
  audio.rest();
  tab.set("call", null);
  composer.giveAllBack();
  hideQuestion();
  page.cutOff?.();
  useEngine(null);
  update({ phase, full: false, muted: false, holding: false });
}

function useEngine(engine) {
  hosted = engine?.engine === "live";
  audio.gather(hosted ? HOSTED_GATHER_MS : 0);
  showEngine(engine);
}

function connect(call) {
  line?.close();
  otherTabs.postMessage("joined");
  line = new Line(call, {
    connecting() {
      audio.countFromZero();
      told = { ...switches(), hold: false };
      return { ...told, greeting: page.greeting?.() };
    },
    message(message) {
      if (message.type === "snapshot") message.answered.forEach(composer.acknowledge);
      page.messages[message.type]?.(message, call.id);
      MESSAGES[message.type]?.(message);
    },
    audio: (frame) => isInCall(state) && audio.play(frame),
    dropped() {
      audio.clear();
      page.cutOff?.();
      update({ phase: "reconnecting" });
    },
    closed(reason) {
      if (reason !== "ended") audio.clear();
      if (reason === "elsewhere") hideNotice(); // the status line says so, and nothing is wrong
      if (reason === "signed-out") showNotice(reason);
      finish(reason === "signed-out" ? "idle" : reason);
      if (reason === "ended") page.ended(call.id);
    },
  });
}

function typeInstead() {
  audio.rest();
  update({ full: true, muted: false, holding: false });
  showNotice("full");
  composer.offerTyping();
}

const MESSAGES = {
  snapshot(snapshot) {
    restoreSafety(snapshot.safety, line.call.id);
    if (!isInCall(state)) return;
    update({ phase: "live", activity: "listening" });
    for (const turn of composer.unsentTurns()) {
      composer.showUnsent(turn);
      say(turn);
    }
    page.live?.();
  },
  engine: (engine) => isInCall(state) && useEngine(engine),
  state: ({ state: activity }) => update({ activity }),
  received: ({ id }) => composer.acknowledge(id),
  clear: () => audio.clear(),
  safety: (safety) => showSafety(safety, line.call.id),
  error({ message, id, code }) {
    if (code === "no_room") return isInCall(state) && typeInstead();
    composer.giveBack(id);
    showNotice("server", message);
  },
};
