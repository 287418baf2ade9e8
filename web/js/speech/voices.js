// Which of the browser's voices reads a language aloud.

import { preference, setPreference } from "../lib/preferences.js";
import { rankVoices } from "./voice-ranking.js";

const LOADING_PATIENCE_MS = 1500;

/** Browsers load their voices on the first request for them, and one that has none may never say so. */
const loaded = new Promise((resolve) => {
  if (speechSynthesis.getVoices().length > 0) resolve(null);
  speechSynthesis.addEventListener("voiceschanged", resolve);
  setTimeout(resolve, LOADING_PATIENCE_MS);
});

/**
 * The voices that speak a language, the best first.
 * @param {string} lang
 */
export async function voicesFor(lang) {
  await loaded;
  return rankVoices(speechSynthesis.getVoices(), lang);
}

/**
 * The learner's choice while the browser still has it, or else the best.
 * @param {string} lang
 * @returns {Promise<SpeechSynthesisVoice | undefined>}
 */
export async function voiceFor(lang) {
  const voices = await voicesFor(lang);
  return voices.find(({ voiceURI }) => voiceURI === preference("voices")[lang]) ?? voices[0];
}

/**
 * @param {string} lang
 * @param {string} voiceURI
 */
export function chooseVoice(lang, voiceURI) {
  setPreference("voices", { ...preference("voices"), [lang]: voiceURI });
}
