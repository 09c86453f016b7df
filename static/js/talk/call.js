// The call as this tab takes part in it. The server owns the call; this holds the line, the audio and the switches.
import { createCall, openCalls } from "./api.js";
import { CallAudio, audioIsAvailable } from "./audio.js";
import * as composer from "./composer.js";
import { isInCall, isWatching, showControls } from "./controls.js";
import { showEngine } from "./destination.js";
import { announce, byId } from "./dom.js";
import { showCaption, showEntry, showErrands, showForgotten, showSnapshot } from "./feed.js";
import { Line } from "./line.js";
import { hideNotice, showNotice } from "./notice.js";
import { hideRating, neverRate, offerRating } from "./rating.js";
import { hideQuestion, restoreSafety, showSafety } from "./safety.js";
import * as standTest from "./stand-test.js";
import { device, owner, tab } from "./storage.js";
import { keepAwake } from "./wake-lock.js";

export const state = {
  phase: "idle", // or open, connecting, live, reconnecting, elsewhere, ended, watching, watching-lost
  activity: "listening", // as the server reports it
  microphone: false,
  asleep: false, // the browser wants a tap before it will run audio
  muted: false,
  holding: false,
  sound: audioIsAvailable && (device.get("sound") ?? true),
  pushToTalk: device.get("pushToTalk") ?? false,
};

const HOSTED_GATHER_MS = 250; // hosted audio arrives no faster than it plays, and unevenly

let line;
let hosted = false; // a hosted engine keeps time by the audio that it gets, so it needs silence too
let attempt = 0; // tells a start that was overtaken, while it waited for the microphone or the server, to give up
let told = {}; // the switches as this connection has heard them
let endedHere;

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
const otherTabs = new BroadcastChannel(`juno.talk.${owner}`);
otherTabs.onmessage = () => state.phase === "reconnecting" && leave("elsewhere");

const switches = () => ({ sound: state.sound && audio.isAwake, hold: state.holding });

/** Every change passes through here, to the page, the server and the note that lets a reload resume. */
export function update(changes = {}) {
  Object.assign(state, changes, { microphone: audio.hasMicrophone });
  state.asleep = state.phase === "live" && (state.sound || state.microphone) && !audio.isAwake;
  if (state.phase === "live") {
    for (const [type, on] of Object.entries(switches())) if (told[type] !== on) line.send({ type, on });
    told = switches();
    tab.set("call", { id: line.call.id, microphone: state.microphone, muted: state.muted });
  }
  keepAwake(isWatching(state) || (isInCall(state) && state.microphone));
  showControls(state);
}

/** Joins `call`, or else the call that is open, or else a new one. */
export async function start({ microphone, call }) {
  const mine = ++attempt;
  hideRating();
  update({ phase: "connecting" });
  try {
    await audio.wake();
    const canSpeak = microphone && (await useMicrophone());
    if (mine !== attempt) return;
    if (microphone && !canSpeak && !call && !composer.unsentTurns().length) return leave("idle");
    call ??= (await openCalls()).find(({ id }) => id !== endedHere) ?? (await createCall());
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
  endedHere = line?.call.id;
  line?.end(() => state.phase === "ended" && offerRating(endedHere));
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
  standTest.cutOff();
  useEngine(null);
  update({ phase, muted: false, holding: false });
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
      // Someone who has already typed, or asked for a test, needn't be asked how they are.
      return { ...told, greeting: !composer.unsentTurns().length && !standTest.wanted() };
    },
    message: (message) => MESSAGES[message.type]?.(message),
    audio: (frame) => isInCall(state) && audio.play(frame),
    dropped() {
      audio.clear();
      standTest.cutOff();
      update({ phase: "reconnecting" });
    },
    closed(reason) {
      if (reason !== "ended") audio.clear();
      if (reason === "elsewhere") hideNotice(); // the status line says so, and nothing is wrong
      if (reason === "signed-out") showNotice(reason);
      finish(reason === "signed-out" ? "idle" : reason);
      if (reason === "ended") offerRating(call.id);
    },
  });
}

const MESSAGES = {
  snapshot(snapshot) {
    snapshot.answered.forEach(composer.acknowledge);
    showSnapshot(snapshot);
    showErrands(line.call.id);
    restoreSafety(snapshot.safety, line.call.id);
    if (!isInCall(state)) return;
    update({ phase: "live", activity: "listening" });
    for (const turn of composer.unsentTurns()) {
      composer.showUnsent(turn);
      say(turn);
    }
    if (standTest.wanted()) line.send({ type: "stand_test", method: standTest.wanted() });
  },
  stand_test: standTest.show,
  engine: (engine) => isInCall(state) && useEngine(engine),
  state: ({ state: activity }) => update({ activity }),
  received: ({ id }) => composer.acknowledge(id),
  transcript(caption) {
    const begins = !byId(`turn-${caption.id}`);
    showCaption(caption);
    if (caption.speaker !== "patient" && (begins || caption.final)) showErrands(line.call.id);
    if (caption.speaker !== "patient" && caption.final && !told.sound) announce(caption.text);
  },
  entry: ({ entry }) => showEntry(entry.id),
  entry_removed: ({ id }) => showEntry(id),
  forgotten: showForgotten,
  clear: () => audio.clear(),
  safety(safety) {
    showSafety(safety, line.call.id);
    if (safety.level !== "none") neverRate(line.call.id);
  },
  error({ message, id }) {
    composer.giveBack(id);
    showNotice("server", message);
  },
};
