// Keeps part of a page up to date by asking the server, which answers 204 while nothing has changed.
const BUSY_MS = 400;
const IDLE_MS = 2000;
const HURRY_MS = 3000;
const TIMEOUT_MS = 10_000;

/** The fragment at `address`, or null if it is unchanged. Throws if it can't be had. */
export async function fetchFragment(address) {
  const response = await fetch(address, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`Status ${response.status}`);
  if (response.status === 204) return null;
  return Object.assign(document.createElement("template"), { innerHTML: await response.text() }).content;
}

/** Runs `refresh` for as long as the page is visible, one run at a time. Returns a function that hurries it. */
export function keepFresh(refresh, { onReachable = () => {} } = {}) {
  let timer;
  let running = false;
  let hurryUntil = 0;
  let failures = 0;

  async function run() {
    clearTimeout(timer);
    if (running || document.hidden) return;
    running = true;
    failures = await refresh().then(() => 0, () => failures + 1);
    running = false;
    onReachable(failures < 2);
    const busy = performance.now() < hurryUntil || document.querySelector("[data-busy]");
    timer = setTimeout(run, busy && !failures ? BUSY_MS : IDLE_MS);
  }

  document.addEventListener("visibilitychange", run);
  addEventListener("online", run);
  run();
  return () => {
    hurryUntil = performance.now() + HURRY_MS;
    run();
  };
}

export function copyData(from, to) {
  for (const name of Object.keys(to.dataset)) delete to.dataset[name];
  Object.assign(to.dataset, from.dataset);
}
