// Plays Juno's frames in order, and counts only the audio that really came out.
import { CALL_RATE, Resampler } from "./resampler.js";

const REPORT_EVERY_MS = 100; // the server allows as much when it works out which words were heard

class Playback extends AudioWorkletProcessor {
  constructor() {
    super();
    this.gatherMs = 0;
    this.restart(0);
    this.port.onmessage = ({ data }) => {
      if (data.frame) this.enqueue(new Int16Array(data.frame));
      else if (data.clear) this.clear();
      else if ("gatherMs" in data) this.gatherMs = data.gatherMs;
      else this.restart(data.connection);
    };
  }

  restart(connection) {
    Object.assign(this, { connection, played: 0, reported: 0 });
    this.clear();
  }

  clear() {
    Object.assign(this, { queue: [], offset: 0, waitedMs: 0, resampler: new Resampler(CALL_RATE, sampleRate) });
    this.report();
  }

  enqueue(pcm) {
    const samples = this.resampler.convert(Float32Array.from(pcm, (sample) => sample / 32768));
    if (samples.length) this.queue.push({ samples, ms: (pcm.length * 1000) / CALL_RATE });
  }

  /** After running dry it waits for enough audio, or for as long as that would take, so a last word isn't held. */
  isGathering(quantumMs) {
    if (this.queue.length && this.waitedMs < this.gatherMs) {
      const gathered = this.queue.reduce((sum, { ms }) => sum + ms, 0) >= this.gatherMs;
      this.waitedMs = gathered ? Infinity : this.waitedMs + quantumMs;
    }
    return this.waitedMs < this.gatherMs;
  }

  process(_inputs, [[output]]) {
    if (this.isGathering((output.length * 1000) / sampleRate)) return true;
    let written = 0;
    while (written < output.length && this.queue.length) {
      const { samples, ms } = this.queue[0];
      const part = samples.subarray(this.offset, this.offset + output.length - written);
      output.set(part, written);
      written += part.length;
      this.offset += part.length;
      this.played += (ms * part.length) / samples.length;
      if (this.offset === samples.length) {
        this.queue.shift();
        this.offset = 0;
      }
    }
    if (!this.queue.length) this.waitedMs = 0;
    if (!this.queue.length || this.played - this.reported >= REPORT_EVERY_MS) this.report();
    return true;
  }

  report() {
    if (this.played === this.reported) return;
    this.reported = this.played;
    this.port.postMessage({ connection: this.connection, ms: Math.round(this.played) });
  }
}

registerProcessor("playback", Playback);
