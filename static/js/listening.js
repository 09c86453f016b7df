// A listener's players, and the answers that wait until a voice has been heard.
import "./copy_link.js";

const answers = document.getElementById("answers");
const unplayable = document.getElementById("unplayable");

function unlockAnswers() {
  if (!answers?.disabled) return;
  answers.disabled = false;
  const turn = document.getElementById("turn");
  turn.textContent = turn.dataset.heard;
}

function setUp(player) {
  const audio = player.querySelector("audio");
  const button = player.querySelector(".play");
  const lines = [...player.querySelectorAll("[data-ends]")];
  const show = (state) => (player.dataset.state = state);

  function markLine() {
    const spoken = audio.paused ? null : lines.find((line) => audio.currentTime < Number(line.dataset.ends));
    for (const line of lines) line.ariaCurrent = line === spoken ? "true" : null;
  }

  button.addEventListener("click", () => {
    if (!audio.paused && !audio.error) return audio.pause();
    for (const other of document.querySelectorAll("audio")) if (other !== audio) other.pause();
    unplayable.hidden = true;
    if (audio.error) audio.load();
    // An AbortError only means that it was paused before it began.
    audio.play().catch(({ name }) => name !== "AbortError" && fail());
  });

  function fail() {
    unplayable.hidden = false;
    show("ready");
  }

  audio.addEventListener("error", fail);
  audio.addEventListener("waiting", () => show("loading"));
  audio.addEventListener("playing", () => show("playing"));
  audio.addEventListener("pause", () => show(audio.ended ? "ended" : "ready"));
  audio.addEventListener("ended", unlockAnswers);
  for (const type of ["timeupdate", "playing", "pause"]) audio.addEventListener(type, markLine);
  audio.controls = button.hidden = false;
}

// Locked here and not in the page, which would otherwise stay locked if this script failed to load.
if (answers) answers.disabled = "unheard" in answers.dataset;
document.querySelectorAll(".player").forEach(setUp);
