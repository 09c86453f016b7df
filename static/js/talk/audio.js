// The microphone and the loudspeaker. On plain HTTP a browser offers neither.
export const audioIsAvailable = window.isSecureContext;

const WAKE_WAIT_MS = 400; // resume() never settles while the browser is waiting for a tap
const REST_AFTER_MS = 1500; // long enough for a goodbye to finish
const MICROPHONE = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true };
const PROBLEMS = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing", OverconstrainedError: "missing" };

export class CallAudio {
  #context;
  #loaded;
  #capture;
  #playback;
  #source;
  #restTimer;
  #connection = 0;

  /** `on` has frame(buffer), played(ms), changed() and microphoneLost(). */
  constructor(on) {
    this.on = on;
  }

  get isAwake() {
    return this.#context?.state === "running" && Boolean(this.#playback);
  }

  get hasMicrophone() {
    return Boolean(this.#source);
  }

  /** Call this straight from a tap where there is one, or Safari stays silent. */
  async wake() {
    if (!audioIsAvailable) return;
    clearTimeout(this.#restTimer);
    this.#context ??= new AudioContext();
    const resumed = this.#context.resume();
    this.#loaded ??= this.#load().catch((error) => {
      this.#loaded = null;
      throw error;
    });
    await this.#loaded;
    await Promise.race([resumed, new Promise((resolve) => setTimeout(resolve, WAKE_WAIT_MS))]);
  }

  async #load() {
    const context = this.#context;
    await Promise.all(["capture", "playback"].map((name) => context.audioWorklet.addModule(new URL(`${name}-worklet.js`, import.meta.url))));
    this.#capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
    this.#capture.port.onmessage = ({ data }) => this.#source && this.on.frame(data);
    this.#capture.connect(context.destination); // it outputs silence, but Safari runs only what leads to the output
    this.#playback = new AudioWorkletNode(context, "playback", { numberOfInputs: 0, outputChannelCount: [1] });
    this.#playback.port.onmessage = ({ data }) => data.connection === this.#connection && this.on.played(data.ms);
    this.#playback.connect(context.destination);
    this.countFromZero();
    context.onstatechange = () => this.on.changed();
  }

  /** Returns the name of the problem, if there is one. */
  async openMicrophone() {
    if (!audioIsAvailable) return "insecure";
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: MICROPHONE });
      this.#closeMicrophone();
      this.#source = this.#context.createMediaStreamSource(stream);
      this.#source.connect(this.#capture);
      stream.getAudioTracks()[0].onended = () => {
        this.#closeMicrophone();
        this.on.microphoneLost();
      };
    } catch (error) {
      return PROBLEMS[error.name] ?? "busy";
    }
    await this.wake(); // an open microphone lifts the browser's wait for a tap
  }

  #closeMicrophone() {
    this.#source?.mediaStream.getTracks().forEach((track) => track.stop());
    this.#source?.disconnect();
    this.#source = null;
  }

  play(frame) {
    this.#playback?.port.postMessage({ frame }, [frame]);
  }

  /** How much audio to have in hand before playing starts, or starts again after running dry. */
  gather(ms) {
    this.#playback?.port.postMessage({ gatherMs: ms });
  }

  clear() {
    this.#playback?.port.postMessage({ clear: true });
  }

  /** The server counts played audio for each connection, so a late report from the last one is dropped. */
  countFromZero() {
    this.#playback?.port.postMessage({ connection: ++this.#connection });
  }

  rest() {
    this.#closeMicrophone();
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#context?.suspend(), REST_AFTER_MS);
  }
}
