// Runs on the audio thread, and hands the microphone's samples to the page in blocks.

const BLOCK_SAMPLES = 2048;

/** TypeScript's libraries do not describe the worklet's scope. */
const scope = /** @type {any} */ (globalThis);

class Capture extends scope.AudioWorkletProcessor {
  block = new Float32Array(BLOCK_SAMPLES);
  filled = 0;

  /** @param {Float32Array[][]} inputs */
  process(inputs) {
    for (const sample of inputs[0][0] ?? []) {
      this.block[this.filled++] = sample;
      if (this.filled === BLOCK_SAMPLES) {
        this.port.postMessage(this.block);
        this.filled = 0;
      }
    }
    return true;
  }
}

scope.registerProcessor("capture", Capture);
