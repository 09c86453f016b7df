// Firefox won't connect a microphone to a context of another rate, so audio runs at the device's rate and is converted here.
export const CALL_RATE = 24000;

const LOBES = 12; // of the windowed sinc, on each side
const STEPS = 256; // table entries per lobe
const KERNEL = Float32Array.from({ length: LOBES * STEPS + 2 }, (_, step) => {
  const x = (Math.PI * step) / STEPS;
  if (step === 0) return 1;
  return step >= LOBES * STEPS ? 0 : (Math.sin(x) / x) * (0.5 + 0.5 * Math.cos(x / LOBES));
});

/** Converts a stream piece by piece. The output lags by under a millisecond, and is as long in time as the input. */
export class Resampler {
  #next = 0; // where the next output sample falls, in input samples after the start of the next piece

  constructor(fromRate, toRate) {
    this.stride = fromRate / toRate;
    this.cutoff = 0.94 * Math.min(1, toRate / fromRate);
    this.reach = Math.ceil(LOBES / this.cutoff);
    this.history = new Float32Array(2 * this.reach);
  }

  convert(piece) {
    const input = new Float32Array(this.history.length + piece.length);
    input.set(this.history);
    input.set(piece, this.history.length);
    const output = new Float32Array(Math.max(0, Math.ceil((piece.length - this.#next) / this.stride)));
    for (let index = 0; index < output.length; index++) {
      output[index] = this.#sampleAt(input, this.reach + this.#next + index * this.stride);
    }
    this.#next += output.length * this.stride - piece.length;
    this.history = input.subarray(piece.length);
    return output;
  }

  #sampleAt(input, position) {
    let sum = 0;
    for (let index = Math.ceil(position - this.reach); index < position + this.reach; index++) {
      const step = Math.abs(index - position) * this.cutoff * STEPS;
      if (step >= LOBES * STEPS) continue;
      const below = Math.floor(step);
      sum += input[index] * (KERNEL[below] + (KERNEL[below + 1] - KERNEL[below]) * (step - below));
    }
    return sum * this.cutoff;
  }
}
