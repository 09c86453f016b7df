// Shows a chosen theme at once, without a reload that would interrupt a call. The server keeps the choice in a cookie.
const LIGHT_MEDIA = { light: "all", system: "(prefers-color-scheme: light)" };

export function showTheme(theme) {
  document.documentElement.dataset.theme = theme;
  document.getElementById("light-theme").media = LIGHT_MEDIA[theme] ?? "not all";
  for (const button of document.querySelectorAll(".themes button")) {
    button.setAttribute("aria-pressed", button.value === theme);
  }
}
