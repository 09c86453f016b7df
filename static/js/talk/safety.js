// The safety question, and the emergency guidance, which stays until it is dismissed: through a reload, and after the call.
import { byId, fromTemplate } from "./dom.js";
import { tab } from "./storage.js";

const emergency = byId("emergency");
const check = byId("check");

/** Calls `answer` with the words of the button that was pressed. */
export function startSafety(answer) {
  if (tab.get("emergency")) showEmergency(tab.get("emergency"));
  byId("dismiss").addEventListener("click", () => {
    tab.set("dismissed", tab.get("emergency"));
    tab.set("emergency", null);
    emergency.hidden = true;
    byId("moon").focus();
  });
  for (const button of check.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      hideQuestion();
      byId("moon").focus();
      answer(button.value);
    });
  }
}

export function showSafety(safety, callId) {
  check.hidden = safety.level !== "check";
  byId("check-text").textContent = check.hidden ? "" : safety.text;
  if (safety.level === "emergency") showEmergency({ ...safety, callId });
}

/** A snapshot repeats the call's last alarm, which may have been dismissed already. */
export function restoreSafety(safety, callId) {
  const dismissed = tab.get("dismissed");
  const wasDismissed = dismissed?.callId === callId && dismissed.text === safety?.text;
  if (safety && !wasDismissed) showSafety(safety, callId);
  else hideQuestion();
}

export function hideQuestion() {
  check.hidden = true;
}

function showEmergency(guidance) {
  tab.set("emergency", guidance);
  emergency.hidden = false;
  byId("emergency-text").textContent = guidance.text;
  emergency.querySelector(".lines").replaceChildren(...guidance.lines.map(phoneLink));
  emergency.focus(); // also puts away a phone's keyboard, which would hide the numbers
}

function phoneLink({ label, number }) {
  const link = fromTemplate("line");
  link.href = `tel:${number.replaceAll(" ", "")}`;
  link.querySelector("span").textContent = label;
  link.querySelector("b").textContent = number;
  return link;
}
