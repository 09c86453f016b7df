// Plays samples on "How Juno sounds", at the speed and volume that the form now shows. Nothing plays unasked.
const form = document.getElementById("voice-form");
const problem = document.getElementById("sample-problem");

class Refused extends Error {}

let context;
let current; // { button, cancel }

function stop() {
  current?.cancel.abort();
  current?.button.setAttribute("aria-pressed", "false");
  current?.button.classList.remove("fetching");
  current = null;
}

async function fetchSample(button, signal) {
  const { profile, speed, volume } = Object.fromEntries(new FormData(form));
  const query = new URLSearchParams({ profile: button.dataset.plays === "chosen" ? profile : button.dataset.plays, speed, volume });
  const answer = await fetch(`${form.dataset.sample}?${query}`, { signal });
  if (answer.redirected) location.reload(); // signed out
  if (answer.headers.get("Content-Type")?.startsWith("text/plain")) throw new Refused(await answer.text());
  return context.decodeAudioData(await answer.arrayBuffer());
}

async function play(button) {
  // Straight from the tap, or Safari stays silent. As "playback", an iPhone's ring switch doesn't mute it.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  context ??= new AudioContext();
  context.resume();
  current = { button, cancel: new AbortController() };
  const { signal } = current.cancel;
  button.setAttribute("aria-pressed", "true");
  button.classList.add("fetching");
  try {
    const source = new AudioBufferSourceNode(context, { buffer: await fetchSample(button, signal) });
    if (signal.aborted) return;
    button.classList.remove("fetching");
    source.connect(context.destination);
    source.addEventListener("ended", stop, { signal });
    signal.addEventListener("abort", () => source.stop());
    source.start();
  } catch (error) {
    if (signal.aborted) return;
    stop();
    problem.lastElementChild.textContent = error instanceof Refused ? error.message : form.dataset.offline;
    problem.hidden = false;
  }
}

for (const button of form.querySelectorAll("[data-plays]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const wasPlaying = current?.button === button;
    stop();
    if (!wasPlaying) play(button);
  });
}
// It may be covering Save.
for (const kind of ["click", "keydown"]) document.addEventListener(kind, () => (problem.hidden = true));
