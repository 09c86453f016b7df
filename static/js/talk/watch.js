// Watching a call that another tab or device holds. Nothing is sent, and no microphone or speaker is opened.
import { openCalls } from "./api.js";
import { update } from "./call.js";
import { announce } from "./dom.js";
import { showCaption, showEntry, showErrands, showForgotten, showSnapshot } from "./feed.js";
import { Line } from "./line.js";
import { hideNotice, showNotice } from "./notice.js";
import { hideQuestion, restoreSafety, showSafety } from "./safety.js";
import { tab } from "./storage.js";

let line;
let attempt = 0;

/** Watches `call`, or else the call that is open. */
export async function watch(call) {
  const mine = ++attempt;
  hideNotice();
  update({ phase: "watching" });
  try {
    call ??= (await openCalls())[0];
  } catch (error) {
    showNotice(error.notice ?? "unreachable", error.detail);
    return mine === attempt && stopWatching();
  }
  if (mine !== attempt) return;
  if (!call) return stopWatching("ended");
  tab.set("watching", call.id);
  line = new Line(call, {
    connecting: () => ({ watch: true }),
    message: (message) => MESSAGES[message.type]?.(message),
    dropped: () => update({ phase: "watching-lost" }),
    closed(reason) {
      if (reason === "signed-out") showNotice(reason);
      stopWatching({ "signed-out": "idle", crowded: "open" }[reason] ?? reason);
    },
  });
}

export function stopWatching(phase = "open") {
  attempt++;
  line?.close();
  tab.set("watching", null);
  hideQuestion();
  update({ phase });
}

const MESSAGES = {
  snapshot(snapshot) {
    hideNotice();
    showSnapshot(snapshot);
    showErrands(line.call.id);
    restoreSafety(snapshot.safety, line.call.id);
    update({ phase: "watching" });
  },
  transcript(caption) {
    showCaption(caption);
    if (caption.speaker === "patient") return;
    showErrands(line.call.id);
    announce(caption.text);
  },
  entry: ({ entry }) => showEntry(entry.id),
  entry_removed: ({ id }) => showEntry(id),
  forgotten: showForgotten,
  safety: (safety) => showSafety(safety, line.call.id),
  error: ({ message }) => showNotice("server", message),
};
