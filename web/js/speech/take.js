/** @import { Block } from "./microphone.js" */

/** Under the scorer's limit of 30 s. */
const LONGEST_SENT_SECONDS = 28;
const LONGEST_RECORDED_SECONDS = 90;
/** The scorer counts a pause as slow speech, so each is cut to twice this: a breath between words. */
const PAUSE_EDGE_SECONDS = 0.15;
/** A shorter stretch of sound may be a word, but may as well be an "um" or a cough. */
const LONGEST_FILLER_SECONDS = 0.6;
/** Silences, from one that is worth a word to the player to one that ends the wait. */
const SILENCE_SECONDS = { noticed: 1, closing: 3, abandoned: 20 };
const QUIETEST_SPEECH = 0.005;
const SPEECH_OVER_NOISE = 4;
/** Nothing within 20 dB of a take's loudest moment is cut as a pause. */
const SPEECH_RANGE = 10;
/** A key's click is shorter than this, and a word is longer. */
const SHORTEST_WORD_SECONDS = 0.15;

/**
 * `unsure` is a silence after a sound that may have been a whole answer or none. `paused` is a silence after more than
 * that, which becomes `finished` if it lasts.
 * @typedef {"listening" | "unsure" | "paused" | "finished" | "abandoned"} Progress
 */

/** One recording, as it is being made. */
export class Take {
  /** @type {Block[]} */
  #blocks = [];
  #noise = Infinity;

  /** @param {Block} block */
  add(block) {
    this.#blocks.push(block);
    // A device gives exact zeros while it starts, which say nothing about the room. Later ones are a noise gate's.
    if (block.level > 0 || this.#noise < Infinity) this.#noise = Math.min(this.#noise, block.level);
  }

  get seconds() {
    return this.#duration(this.#blocks.length);
  }

  /** The level of the loudest block. */
  get peak() {
    return Math.max(...this.#blocks.map((block) => block.level));
  }

  get isFull() {
    return (
      this.seconds >= LONGEST_RECORDED_SECONDS || this.#duration(this.#withoutPauses().length) >= LONGEST_SENT_SECONDS
    );
  }

  /** @returns {Progress} */
  get progress() {
    const sounds = this.#soundsOver(this.#speechLevel);
    const longest = this.#duration(Math.max(0, ...sounds.map(({ start, end }) => end - start)));
    const silence = this.#duration(this.#blocks.length - (sounds.at(-1)?.end ?? 0));
    if (silence < SILENCE_SECONDS.noticed) return "listening";
    if (longest > LONGEST_FILLER_SECONDS) return silence < SILENCE_SECONDS.closing ? "paused" : "finished";
    if (silence >= SILENCE_SECONDS.abandoned) return "abandoned";
    return longest < SHORTEST_WORD_SECONDS ? "listening" : "unsure";
  }

  /** The take as 16-bit mono WAV, with its pauses cut short. */
  toWav() {
    const pcm = this.#withoutPauses().map(({ samples }) =>
      Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff),
    );
    const size = pcm.reduce((sum, block) => sum + block.byteLength, 0);
    const { rate } = this.#blocks[0];
    const [u16, u32] = [Uint16Array, Uint32Array];
    const format = [u32.of(16), u16.of(1, 1), u32.of(rate, rate * 2), u16.of(2, 16)];
    const header = ["RIFF", u32.of(36 + size), "WAVE", "fmt ", ...format, "data", u32.of(size)];
    return new Blob([...header, ...pcm], { type: "audio/wav" });
  }

  #withoutPauses() {
    // A quiet microphone's speech must not be taken for a pause.
    const sounds = this.#soundsOver(Math.min(this.#speechLevel, this.peak / SPEECH_RANGE));
    if (sounds.length === 0) return this.#blocks;
    const edge = this.#edgeBlocks;
    return sounds.flatMap(({ start, end }) => this.#blocks.slice(Math.max(0, start - edge), end + edge));
  }

  /**
   * The stretches of blocks that are louder than `threshold`, with a pause between each and the next.
   * @param {number} threshold
   */
  #soundsOver(threshold) {
    /** @type {{ start: number, end: number }[]} */
    const sounds = [];
    for (const [index, { level }] of this.#blocks.entries()) {
      if (level <= threshold) continue;
      const last = sounds.at(-1);
      if (last && index - last.end <= 2 * this.#edgeBlocks) last.end = index + 1;
      else sounds.push({ start: index, end: index + 1 });
    }
    return sounds;
  }

  get #speechLevel() {
    return Math.max(QUIETEST_SPEECH, this.#noise * SPEECH_OVER_NOISE);
  }

  get #edgeBlocks() {
    return Math.round(PAUSE_EDGE_SECONDS / this.#duration(1));
  }

  /** @param {number} blocks */
  #duration(blocks) {
    const [first] = this.#blocks;
    return first ? (blocks * first.samples.length) / first.rate : 0;
  }
}
