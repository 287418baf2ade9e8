/** @import { Block } from "./microphone.js" */

/** Under the scorer's limit of 30 s. */
const LONGEST_SECONDS = 28;
/** Long enough for a learner to hesitate between words. */
const CLOSING_SILENCE_SECONDS = 1.4;
const OPENING_SILENCE_SECONDS = 7;
const QUIETEST_SPEECH = 0.005;
const SPEECH_OVER_NOISE = 4;
/** A key's click is shorter than this, and a word is longer. */
const SHORTEST_SPEECH_SECONDS = 0.15;

/** One recording, as it is being made. */
export class Take {
  /** @type {Block[]} */
  #blocks = [];
  #noise = Infinity;

  /** @param {Block} block */
  add(block) {
    this.#blocks.push(block);
    // A device gives exact zeros while it starts, which say nothing about the room.
    if (block.level > 0) this.#noise = Math.min(this.#noise, block.level);
  }

  get seconds() {
    return this.#duration(this.#blocks.length);
  }

  /** The level of the loudest block. */
  get peak() {
    return Math.max(...this.#blocks.map((block) => block.level));
  }

  get isFull() {
    return this.seconds >= LONGEST_SECONDS;
  }

  /** Whether the speaker has finished, or never began. */
  get hasFallenSilent() {
    const threshold = Math.max(QUIETEST_SPEECH, this.#noise * SPEECH_OVER_NOISE);
    const loud = this.#blocks.map((block) => block.level > threshold);
    const spoke = this.#duration(loud.filter(Boolean).length) >= SHORTEST_SPEECH_SECONDS;
    const silence = this.#duration(loud.length - 1 - loud.lastIndexOf(true));
    return silence >= (spoke ? CLOSING_SILENCE_SECONDS : OPENING_SILENCE_SECONDS);
  }

  /** The take as 16-bit mono WAV. */
  toWav() {
    const pcm = this.#blocks.map(({ samples }) =>
      Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff),
    );
    const size = pcm.reduce((sum, block) => sum + block.byteLength, 0);
    const { rate } = this.#blocks[0];
    const [u16, u32] = [Uint16Array, Uint32Array];
    const format = [u32.of(16), u16.of(1, 1), u32.of(rate, rate * 2), u16.of(2, 16)];
    const header = ["RIFF", u32.of(36 + size), "WAVE", "fmt ", ...format, "data", u32.of(size)];
    return new Blob([...header, ...pcm], { type: "audio/wav" });
  }

  /** @param {number} blocks */
  #duration(blocks) {
    const [first] = this.#blocks;
    return first ? (blocks * first.samples.length) / first.rate : 0;
  }
}
