// What a journal call has that a rehearsal doesn't: entries, errands, stand tests and a rating.
import { createCall, openCalls } from "./api.js";
import { isSilent, send } from "./call.js";
import { unsentTurns } from "./composer.js";
import { showControls, showWatching } from "./controls.js";
import { announce, byId } from "./dom.js";
import { showCaption, showEntry, showErrands, showForgotten, showSnapshot } from "./feed.js";
import { hideRating, neverRate, offerRating } from "./rating.js";
import * as standTest from "./stand-test.js";

let endedHere;

export const journalCall = {
  starting: hideRating,
  findCall: async () => (await openCalls()).find(({ id }) => id !== endedHere) ?? createCall(),
  // Someone who has already typed, or asked for a test, needn't be asked how they are.
  greeting: () => !unsentTurns().length && !standTest.wanted(),
  live: () => standTest.wanted() && send({ type: "stand_test", method: standTest.wanted() }),
  cutOff: standTest.cutOff,
  ending: (callId) => (endedHere = callId),
  ended: offerRating,
  show(state) {
    showWatching(state);
    showControls(state);
  },
  messages: {
    snapshot(snapshot, callId) {
      showSnapshot(snapshot);
      showErrands(callId);
    },
    transcript(caption, callId) {
      const begins = !byId(`turn-${caption.id}`);
      showCaption(caption);
      if (caption.speaker !== "patient" && (begins || caption.final)) showErrands(callId);
      if (caption.speaker !== "patient" && caption.final && isSilent()) announce(caption.text);
    },
    stand_test: standTest.show,
    entry: ({ entry }) => showEntry(entry.id),
    entry_removed: ({ id }) => showEntry(id),
    forgotten: showForgotten,
    safety: ({ level }, callId) => level !== "none" && neverRate(callId),
  },
};
