// Finding and starting calls.
const CALLS = "/api/v1/calls/";
const TIMEOUT_MS = 10_000;

/** `notice` names what the page should say; `detail` is the server's own explanation. */
export class CallError extends Error {
  constructor(notice, detail) {
    super(notice);
    Object.assign(this, { notice, detail });
  }
}

async function request(address, options) {
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
  if ([401, 403].includes(response?.status)) throw new CallError("signed-out");
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  throw body?.detail ? new CallError("server", body.detail) : new CallError("unreachable");
}

export async function openCalls(mode = "journal") {
  return (await request(`${CALLS}?open=true&mode=${mode}`)).results;
}

export function createCall() {
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  return request(CALLS, { method: "POST", body: "{}", headers: { "Content-Type": "application/json", "X-CSRFToken": token } });
}
