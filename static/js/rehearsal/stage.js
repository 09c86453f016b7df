// Who has the floor, and what has been said.
import { actionFor, showControls, statusFor } from "../talk/controls.js";
import { byId, showCase } from "../talk/dom.js";
import { showSnapshot } from "../talk/feed.js";

function statusOn(state, { floor, paused }) {
  const status = statusFor(state);
  if (status === "speaking" && floor === "doctor") return "doctor";
  return paused && ["listening", "typing"].includes(status) ? "paused" : status;
}

export function showStage(state, scene) {
  const live = state.phase === "live";
  showControls(state, statusOn(state, scene), state.phase === "ended" ? "debrief" : actionFor(state));
  for (const seat of byId("cast").children) seat.setAttribute("aria-current", live && seat.dataset.role === scene.floor);

  const prompts = byId("prompts");
  const focused = prompts.contains(document.activeElement) && document.activeElement;
  showCase(prompts, !live ? "none" : scene.paused ? "paused" : "playing");
  if (focused?.hidden) (prompts.querySelector("button:not([hidden])") ?? byId("moon")).focus();
}

/** A snapshot holds only the latest lines. Those before them stay. */
export function showLatestLines(turns) {
  const shown = [...byId("feed").querySelectorAll(".caption:not(.unsent)")];
  const first = shown.findIndex(({ id }) => turns.some((turn) => id === `turn-${turn.id}`));
  showSnapshot({ turns, entries: [] });
  byId("feed").prepend(...shown.slice(0, Math.max(first, 0)));
}
