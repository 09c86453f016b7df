// Starts a rehearsal's stage, and picks the rehearsal up again after a reload.
import { startButtons, wasReloaded } from "../talk/buttons.js";
import { holdCalls, isSilent, say, start, state, update } from "../talk/call.js";
import { giveAllBack, offerTyping, queueTurn } from "../talk/composer.js";
import { announce, byId } from "../talk/dom.js";
import { showCaption, showForgotten } from "../talk/feed.js";
import { tab } from "../talk/storage.js";
import { showBeats } from "./beats.js";
import { showLatestLines, showStage } from "./stage.js";

const { call, phase, debrief } = JSON.parse(byId("rehearsal").textContent);
const scene = { floor: null, paused: false };
let finishedHere = false;

const join = () => start({ microphone: true, call });
const openDebrief = () => location.assign(debrief);

function setScene(changes) {
  Object.assign(scene, changes);
  update();
}

holdCalls({
  findCall: () => call,
  show: () => showStage(state, scene),
  ending: () => (finishedHere = true),
  ended() {
    if (!byId("emergency").hidden) return; // the guidance keeps the screen, and the focus
    if (finishedHere) openDebrief();
    else byId("moon").focus(); // the last words may not have been read yet
  },
  messages: {
    snapshot({ turns, rehearsal: { floor, paused, beats } }) {
      showLatestLines(turns);
      showBeats(beats.filter(({ covered }) => covered).map(({ key }) => key));
      Object.assign(scene, { floor, paused });
    },
    transcript(caption) {
      showCaption(caption);
      if (caption.speaker === "patient" || !caption.final || !caption.text || !isSilent()) return;
      announce(`${byId(`turn-${caption.id}`).querySelector(".who").textContent} ${caption.text}`);
    },
    forgotten: showForgotten,
    floor: ({ speaker, paused }) => setScene({ floor: speaker, paused }),
    beats: ({ covered }) => showBeats(covered, { aloud: isSilent() }),
  },
});

/** A microphone opens by itself only after a reload, or straight from the button that began the rehearsal. */
function pickUp() {
  const before = tab.get("call");
  const begun = { "#speak": { microphone: true }, "#type": { microphone: false } }[location.hash];
  if (begun) history.replaceState(null, "", location.pathname);
  if (phase !== "ended" && wasReloaded() && before?.id === call.id) {
    update({ muted: before.muted });
    return start({ microphone: before.microphone, call });
  }
  tab.set("call", null);
  giveAllBack();
  if (phase !== "idle" || !begun) return update({ phase });
  if (!begun.microphone) offerTyping();
  start({ ...begun, call });
}

startButtons({
  start: () => (state.phase === "ended" ? openDebrief() : join()),
  join,
  hold: () => update({ holding: true, muted: false }), // with no "stop", which would pause the scene
});
for (const button of byId("prompts").querySelectorAll("button")) {
  button.addEventListener("click", () => say(queueTurn(button.value)));
}
pickUp();
