// The text box, and the typed turns that the server hasn't yet acknowledged. Neither is lost to a reload.
import { byId } from "./dom.js";
import { showCaption } from "./feed.js";
import { hideNotice, showNotice } from "./notice.js";
import { tab } from "./storage.js";

const MAX_CHARACTERS = 5000;
const box = byId("draft");

export const unsentTurns = () => tab.get("unsent") ?? [];

/** Calls `send` with each turn that is typed. */
export function startComposer(send) {
  setDraft(tab.get("draft") ?? "");
  box.addEventListener("input", () => keepDraft());
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form.requestSubmit();
  });
  box.form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = box.value.trim();
    if (!text) return;
    if ([...text].length > MAX_CHARACTERS) return showNotice("too-long");
    hideNotice();
    const turn = queueTurn(text);
    setDraft("");
    send(turn);
  });
}

export function queueTurn(text) {
  const turn = { id: randomId(), text };
  tab.set("unsent", [...unsentTurns(), turn]);
  showUnsent(turn);
  return turn;
}

export function showUnsent(turn) {
  showCaption({ ...turn, speaker: "patient", unsent: true });
}

export function acknowledge(id) {
  const turn = take(id);
  if (turn) showCaption({ ...turn, speaker: "patient" });
}

/** Puts a turn that wasn't accepted back in the box, before whatever has been typed since. */
export function giveBack(id) {
  const turn = take(id);
  if (!turn) return;
  showCaption({ id, text: "" });
  setDraft([turn.text, box.value].filter(Boolean).join("\n"));
}

export function giveAllBack() {
  for (const { id } of [...unsentTurns()].reverse()) giveBack(id);
}

export function offerTyping() {
  box.focus();
}

function take(id) {
  const turn = unsentTurns().find((unsent) => unsent.id === id);
  tab.set("unsent", unsentTurns().filter((unsent) => unsent !== turn));
  return turn;
}

function setDraft(text) {
  box.value = text;
  keepDraft();
}

function keepDraft() {
  tab.set("draft", box.value);
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

// crypto.randomUUID is missing on plain HTTP, where typing is all there is.
function randomId() {
  const digit = (choices) => choices[crypto.getRandomValues(new Uint8Array(1))[0] % choices.length];
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (slot) => digit(slot === "x" ? "0123456789abcdef" : "89ab"));
}
