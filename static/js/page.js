// What every page does: themes, menus, and saying when a request failed.
import { showTheme } from "./theme.js";

const openMenus = () => document.querySelectorAll(".menu[open]");

document.addEventListener("click", ({ target }) => {
  const choice = target.closest(".themes button");
  if (choice) showTheme(choice.value);
  for (const menu of openMenus()) menu.open = menu.contains(target);
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of openMenus()) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});

const failure = document.getElementById("request-failed");
document.addEventListener("htmx:beforeRequest", () => (failure.hidden = true));
for (const type of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(type, () => (failure.hidden = false));
}
failure.addEventListener("click", () => (failure.hidden = true));

// No fragment is ever a redirect, so this is the sign-in page. Leave what was typed where it is.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const asked = new URL(detail.pathInfo.finalRequestPath, location.href);
  if (new URL(detail.xhr.responseURL).pathname === asked.pathname) return;
  detail.shouldSwap = false;
  failure.hidden = false;
});
