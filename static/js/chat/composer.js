// The text box. A message is in this tab's storage until the server has it, and comes back to the box if it is refused.
import { byId, fromTemplate } from "../talk/dom.js";
import { tab } from "../talk/storage.js";
import { chosenFile, dropFile, startChoosing } from "./chosen-file.js";

const TIMEOUT_MS = { text: 15_000, file: 180_000 };
const form = byId("composer");
const box = byId("draft");
const refusal = byId("refusal");
let onSent;
let sendNext = false;

export function startComposer(whenSent) {
  onSent = whenSent;
  setDraft(box.value || [tab.get("chat-sending"), tab.get("chat-draft")].filter(Boolean).join("\n"));
  tab.set("chat-sending", null);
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

async function sendDraft() {
  sendNext = form.classList.contains("sending");
  const [text, file] = [box.value.trim(), chosenFile()];
  if (sendNext || !(text || file)) return;
  form.classList.add("sending");
  tab.set("chat-sending", text);
  setDraft("");
  const sent = await send(text, file);
  if (!sent) setDraft([text, box.value].filter(Boolean).join("\n"));
  else if (file && file === chosenFile()) dropFile();
  tab.set("chat-sending", null);
  form.classList.remove("sending");
  if (sent && sendNext) sendDraft();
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
