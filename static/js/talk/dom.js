export const byId = (id) => document.getElementById(id);

export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

/** The page holds every wording, so that it can be translated. This shows the ones whose data-case lists `name`. */
export function showCase(group, name) {
  for (const element of group.querySelectorAll("[data-case]")) {
    element.hidden = !element.dataset.case.split(" ").includes(name);
  }
}

/** For screen readers only. */
export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  byId("announcements").append(line);
  setTimeout(() => line.remove(), 10_000);
}
