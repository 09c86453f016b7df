// Running jobs and approvals, with their buttons.
import { byId } from "../talk/dom.js";
import { copyData } from "./live.js";

const SETTLE_MS = 600; // a tap that was meant for whatever was here before must not say yes
export const work = byId("work");
let changedAt = -SETTLE_MS;

export function showWork(fresh) {
  if (fresh.dataset.version === work.dataset.version) return;
  const focused = work.contains(document.activeElement) ? document.activeElement : null;
  const approvals = (within) => [...within.querySelectorAll(".approval")].map(({ id }) => id).join();
  if (approvals(fresh) !== approvals(work)) changedAt = performance.now();
  const kept = (card) => (card.matches(".approval") && byId(card.id)) || card;
  work.replaceChildren(...[...fresh.children].map(kept));
  copyData(fresh, work);
  if (focused) (focused.isConnected ? focused : byId("conversation")).focus();
}

export function startWork(hurry) {
  work.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { target: form, submitter } = event;
    if (form.ariaBusy || (submitter?.value === "yes" && performance.now() - changedAt < SETTLE_MS)) return;
    form.ariaBusy = "true";
    const options = { method: "POST", headers: { "HX-Request": "true" }, redirect: "error" };
    const response = await fetch(form.action, { ...options, body: new FormData(form, submitter) }).catch(() => null);
    form.ariaBusy = null;
    byId("request-failed").hidden = Boolean(response?.ok);
    hurry();
  });
}
