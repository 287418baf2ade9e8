// Every sound is synthesised: struck glass for the heroes, a dull drum for their enemies.

import { preference } from "./preferences.js";

/** @typedef {{ hz: number, at?: number, seconds?: number, falls?: boolean }} Note */

/** The partials of a struck glass, as a multiple of its pitch and a loudness. */
const GLASS = [
  [1, 0.16],
  [2.32, 0.05],
  [4.25, 0.02],
];

/**
 * @param {number} gap Seconds between notes.
 * @param {number[]} pitches
 * @returns {Note[]}
 */
const run = (gap, pitches) => pitches.map((hz, index) => ({ hz, at: index * gap, seconds: 0.7 }));

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  pick: [{ hz: 880, seconds: 0.12 }],
  hit: [{ hz: 220, seconds: 0.15, falls: true }, ...run(0.03, [784, 1175])],
  great: [{ hz: 260, seconds: 0.2, falls: true }, ...run(0.05, [784, 988, 1175, 1568])],
  miss: [{ hz: 196, seconds: 0.25 }],
  hurt: [{ hz: 130, seconds: 0.3, falls: true }],
  shatter: run(0.025, [2093, 2794, 1760, 3136, 2349, 1568]),
  dice: [620, 470, 700, 520].map((hz, index) => ({ hz, at: index * 0.09, seconds: 0.05 })),
  coin: run(0.07, [1319, 1760]),
  heal: run(0.09, [523, 659, 784]),
  ward: run(0, [392, 587, 784]),
  trick: run(0.06, [988, 740, 1109]),
  parley: run(0.16, [587, 740]),
  victory: run(0.12, [523, 659, 784, 1047, 1319]),
  defeat: run(0.28, [392, 311, 262, 196]),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let context;

/** @param {Sound} sound */
export function play(sound) {
  if (!preference("sound")) return;
  context ??= new AudioContext();
  for (const note of SOUNDS[sound]) strike(context, note);
}

/**
 * @param {AudioContext} audio
 * @param {Note} note
 */
function strike(audio, { hz, at = 0, seconds = 0.5, falls = false }) {
  const start = audio.currentTime + at;
  for (const [multiple, loudness] of GLASS) {
    const tone = new OscillatorNode(audio, { frequency: hz * multiple, type: falls ? "triangle" : "sine" });
    if (falls) tone.frequency.exponentialRampToValueAtTime((hz * multiple) / 3, start + seconds);
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
