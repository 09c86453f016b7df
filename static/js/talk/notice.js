// What went wrong and what to do about it, one thing at a time.
import { byId, showCase } from "./dom.js";

const notice = byId("notice");

/** The notice called "server" shows `detail`. */
export function showNotice(name, detail = "") {
  notice.querySelector("[data-case=server]").textContent = detail;
  showCase(notice, name);
  notice.hidden = false;
}

export function hideNotice() {
  notice.hidden = true;
}

notice.querySelector("button").addEventListener("click", () => {
  hideNotice();
  byId("moon").focus();
});
