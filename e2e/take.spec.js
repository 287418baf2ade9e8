import { expect, test } from "@playwright/test";
import { Take } from "../web/js/speech/take.js";

const BLOCKS_A_SECOND = 20;
const RATE = 8000;
const [ROOM, VOICE] = [0.0005, 0.1];

/** @param {...[level: number, seconds: number]} stretches */
function record(...stretches) {
  const take = new Take();
  for (const [level, seconds] of stretches) {
    const samples = new Float32Array(RATE / BLOCKS_A_SECOND).fill(level);
    for (let block = 0; block < seconds * BLOCKS_A_SECOND; block++) take.add({ samples, rate: RATE, level });
  }
  return take;
}

/** @param {Take} take */
const sentSeconds = (take) => (take.toWav().size - 44) / 2 / RATE;

test("only a long silence after more than a filler finishes a take", () => {
  expect(record([ROOM, 10]).progress).toBe("listening");
  expect(record([VOICE, 0.4], [ROOM, 10]).progress).toBe("unsure");
  expect(record([VOICE, 0.4], [ROOM, 2], [VOICE, 0.4], [ROOM, 10]).progress).toBe("unsure");
  expect(record([VOICE, 0.4], [ROOM, 20]).progress).toBe("abandoned");
  expect(record([VOICE, 1], [ROOM, 2.5]).progress).toBe("paused");
  expect(record([VOICE, 1], [ROOM, 3]).progress).toBe("finished");
});

test("a pause is cut to a breath, and speech is kept whole even when it is faint", () => {
  for (const gain of [1, 0.02]) {
    const [room, voice] = [ROOM * gain, VOICE * gain];
    expect(sentSeconds(record([room, 5], [voice, 1], [room, 2], [voice, 1], [room, 3]))).toBeCloseTo(2.6);
  }
});

test("soft words are not cut where the room itself is never heard", () => {
  expect(sentSeconds(record([VOICE, 1], [VOICE / 5, 1]))).toBeCloseTo(2);
  expect(sentSeconds(record([0, 1], [VOICE, 1], [VOICE / 15, 1], [0, 3]))).toBeCloseTo(2.3);
});

test("time spent thinking does not fill a take", () => {
  expect(record([ROOM, 19], [VOICE, 15]).isFull).toBe(false);
  expect(record([ROOM, 1], [VOICE, 28]).isFull).toBe(true);
});
