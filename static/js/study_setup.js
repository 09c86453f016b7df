// The buttons that play a round's clips. They share one player, so only one is ever heard.
import "./copy_link.js";

const player = new Audio();
let playing = null;

function mark(button) {
  playing?.setAttribute("aria-pressed", "false");
  playing = button;
  playing?.setAttribute("aria-pressed", "true");
}

function fail() {
  mark(null);
  document.getElementById("request-failed").hidden = false;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-clip]");
  if (!button) return;
  player.pause();
  mark(button === playing ? null : button);
  if (!playing) return;
  player.src = button.dataset.clip;
  // An AbortError only means that another clip was chosen before this one began.
  player.play().catch(({ name }) => name !== "AbortError" && fail());
});
player.addEventListener("ended", () => mark(null));
