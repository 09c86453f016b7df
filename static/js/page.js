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
document.addEventListener("htmx:afterRequest", ({ detail }) => (failure.hidden = !detail.failed));
document.addEventListener("htmx:sendError", () => (failure.hidden = false));
failure.addEventListener("click", () => (failure.hidden = true));
