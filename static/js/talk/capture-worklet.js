// Turns the microphone into 40 ms frames of PCM16 at the call's rate.
import { CALL_RATE, Resampler } from "./resampler.js";

const FRAME_SAMPLES = CALL_RATE * 0.04;

class Capture extends AudioWorkletProcessor {
  resampler = new Resampler(sampleRate, CALL_RATE);
  frame = new Int16Array(FRAME_SAMPLES);
  filled = 0;

  process([[samples]]) {
    for (const sample of this.resampler.convert(samples ?? [])) {
      this.frame[this.filled++] = Math.round(Math.max(-1, Math.min(1, sample)) * 32767);
      if (this.filled === FRAME_SAMPLES) {
        this.port.postMessage(this.frame.buffer);
        this.filled = 0;
      }
    }
    return true;
  }
}

registerProcessor("capture", Capture);
