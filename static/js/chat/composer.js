// The text box. A message is in this tab's storage until the server has it, and comes back to the box if it is refused.
import { byId, fromTemplate } from "../talk/dom.js";
import { tab } from "../talk/storage.js";
import { chosenFile, dropFile, startChoosing } from "./chosen-file.js";

const TIMEOUT_MS = { text: 15_000, file: 180_000 };
const form = byId("composer");
const box = byId("draft");
const refusal = byId("refusal");
let onSent;
let outbox = [];

export function startComposer(whenSent) {
  onSent = whenSent;
  giveBack(box.value || tab.get("chat-draft"));
  box.addEventListener("input", () => setDraft(box.value));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sendDraft();
  });
  startChoosing((tooLarge) => showRefusal(tooLarge ? refusal.dataset.tooLarge : ""));
}

export function suggest(text) {
  setDraft(text);
  box.focus();
}

function sendDraft() {
  const text = box.value.trim();
  const file = outbox.some((waiting) => waiting.file === chosenFile()) ? undefined : chosenFile();
  if (!text && !file) return;
  setOutbox([...outbox, { text, file }]);
  setDraft("");
  if (outbox.length === 1) emptyOutbox();
}

/** One at a time, to keep their order. A failure puts them all back in the box. */
async function emptyOutbox() {
  while (outbox.length && (await send(outbox[0].text, outbox[0].file))) {
    if (outbox[0].file && outbox[0].file === chosenFile()) dropFile();
    setOutbox(outbox.slice(1));
  }
  if (outbox.length) giveBack(box.value);
}

function giveBack(typedSince) {
  setDraft([...(tab.get("chat-outbox") ?? []), typedSince].filter(Boolean).join("\n"));
  setOutbox([]);
}

function setOutbox(messages) {
  outbox = messages;
  tab.set("chat-outbox", messages.map(({ text }) => text));
  form.classList.toggle("sending", messages.length > 0);
}

/** Whether the server has it. Trying the same message again can't send it twice. */
export async function send(text, file) {
  const same = JSON.stringify([text, file?.name, file?.size]);
  const id = tab.get("chat-attempt")?.same === same ? tab.get("chat-attempt").id : randomId();
  tab.set("chat-attempt", { same, id });
  const body = new FormData();
  body.set("id", id);
  body.set("text", text);
  if (file) body.set("file", file, "file"); // its own name can say too much
  const headers = { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  const signal = AbortSignal.timeout(TIMEOUT_MS[file ? "file" : "text"]);
  const response = await fetch(form.dataset.api, { method: "POST", body, headers, signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  showGuidance(response?.ok ? null : answer?.safety);
  showRefusal(response?.ok ? "" : reasonFor(response, answer));
  if (!response?.ok) return false;
  tab.set("chat-attempt", null);
  onSent();
  return true;
}

function reasonFor(response, answer) {
  if ([401, 403].includes(response?.status)) return refusal.dataset.signedOut;
  const given = answer?.detail ?? (answer?.file ?? answer?.text ?? answer?.id)?.[0];
  return given ?? (response?.status === 413 ? refusal.dataset.tooLarge : refusal.dataset.unreachable);
}

function showRefusal(reason) {
  refusal.hidden = !reason;
  refusal.querySelector("span").textContent = reason;
}

/** For a message that was refused, and so has no place in the thread. */
function showGuidance(guidance) {
  byId("emergency").hidden = !guidance;
  if (!guidance) return;
  byId("emergency-text").textContent = guidance.text;
  const links = guidance.lines.map(({ label, number }) => {
    const link = Object.assign(fromTemplate("line"), { href: `tel:${number.replaceAll(" ", "")}` });
    link.querySelector("span").textContent = label;
    link.querySelector("b").textContent = number;
    return link;
  });
  byId("emergency").querySelector(".lines").replaceChildren(...links);
}

function setDraft(text) {
  if (box.value !== text) box.value = text;
  tab.set("chat-draft", text);
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

// crypto.randomUUID is missing on plain HTTP.
const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
