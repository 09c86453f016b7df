// One call's socket. It reconnects until the call is over, here or on the server.
import { openCalls } from "./api.js";

const FINAL_CLOSES = { 1000: "ended", 4401: "signed-out", 4409: "elsewhere", 4410: "ended", 4429: "crowded" };
const RETRY_MS = [250, 500, 1000, 2000, 4000, 8000];
const STALLED_BYTES = 400_000; // about eight seconds of speech that the network hasn't taken

export class Line {
  #socket;
  #failures = 0;
  #retryTimer;
  #listening = new AbortController();

  /** `on` has connecting() giving {sound, greeting, watch}, message(object), audio(buffer), dropped() and closed(reason). */
  constructor(call, on) {
    Object.assign(this, { call, on });
    const { signal } = this.#listening;
    addEventListener("offline", () => this.#isOpen && !this.#isLocal && this.#retry(), { signal });
    addEventListener("online", () => this.#isOpen || this.#connect(), { signal });
    this.#connect();
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  get #isLocal() {
    return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  }

  send(message) {
    if (this.#isOpen) this.#socket.send(JSON.stringify(message));
  }

  sendAudio(frame) {
    if (!this.#isOpen) return;
    if (this.#socket.bufferedAmount > STALLED_BYTES) this.#retry();
    else this.#socket.send(frame);
  }

  /** Asks the server to end the call, and goes on passing along its last messages. `over` follows the last of them. */
  end(over) {
    if (!this.#isOpen) return this.close();
    this.send({ type: "end" });
    this.#listening.abort();
    this.#socket.onclose = over;
  }

  /** Leaves, with the call still open for another tab or a reload. */
  close() {
    this.#listening.abort();
    this.#abandonSocket();
  }

  #abandonSocket() {
    clearTimeout(this.#retryTimer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #connect() {
    this.#abandonSocket();
    const address = new URL(this.call.websocket_path, location.origin.replace(/^http/, "ws"));
    const { sound = true, greeting = true, watch } = this.on.connecting();
    if (!sound) address.searchParams.set("sound", "off");
    if (!greeting) address.searchParams.set("greeting", "off");
    if (watch) address.searchParams.set("watch", "1");
    this.#socket = new WebSocket(address);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return this.on.audio(data);
      const message = JSON.parse(data);
      if (message.type === "snapshot") this.#failures = 0;
      this.on.message(message);
    };
    this.#socket.onclose = ({ code }) => (code in FINAL_CLOSES ? this.#finish(FINAL_CLOSES[code]) : this.#retry());
  }

  #finish(reason) {
    if (this.#listening.signal.aborted) return;
    this.close();
    this.on.closed(reason);
  }

  #retry() {
    this.#abandonSocket();
    this.on.dropped();
    if (this.#failures) this.#askWhy();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#retryTimer = setTimeout(() => this.#connect(), wait * (0.75 + Math.random() / 2));
  }

  // To a page, a refused handshake looks just like a server that is down. The API tells them apart.
  async #askWhy() {
    try {
      if (!(await openCalls(this.call.mode)).some(({ id }) => id === this.call.id)) this.#finish("ended");
    } catch (error) {
      if (error.notice === "signed-out") this.#finish("signed-out");
    }
  }
}
