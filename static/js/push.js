// Turns notifications on for this browser.
const form = document.getElementById("push");

function showProblem(name, text) {
  for (const line of document.querySelectorAll("[data-problem]")) {
    line.hidden = line.dataset.problem !== name;
    if (text && !line.hidden) line.textContent = text;
  }
}

async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return showProblem("blocked");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that the server doesn't hold has expired, or was made for someone else or with other keys.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: form.dataset.key });
  const { endpoint, keys } = subscription.toJSON();
  const body = new FormData(form);
  body.set("address", endpoint);
  body.set("public_key", keys.p256dh);
  body.set("secret", keys.auth);
  const response = await fetch(form.action, { method: "POST", body, redirect: "error" });
  if (response.ok) location.reload();
  else showProblem("refused", (await response.json()).error);
}

async function start() {
  if (!isSecureContext) return showProblem("insecure");
  const worker = await navigator.serviceWorker?.register(form.dataset.worker);
  if (!worker?.pushManager || !window.Notification) return showProblem("unsupported");
  const subscription = await worker.pushManager.getSubscription();
  form.hidden = Notification.permission === "granted" && subscription?.endpoint === form.dataset.address;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  event.submitter.disabled = true;
  await turnOn().catch(() => showProblem("failed"));
  event.submitter.disabled = false;
});
start().catch(() => showProblem("failed"));
