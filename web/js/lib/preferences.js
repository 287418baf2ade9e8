// What this browser remembers about its player. Everything about a game lives on the server.

const STORAGE_KEY = "wordlight.preferences";

const preferences = {
  sound: true,
  animation: !matchMedia("(prefers-reduced-motion: reduce)").matches,
  stopOnSilence: true,
  typeAnswers: false,
  /** A voice's URI for each language tag. @type {Record<string, string | undefined>} */
  voices: {},
  deck: "starter-en",
  importLanguage: "en",
  profile: 1,
};

/** @typedef {typeof preferences} Preferences */

/** @type {Partial<Preferences>} */
const chosen = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");

/**
 * @template {keyof Preferences} K
 * @param {K} name
 * @returns {Preferences[K]}
 */
export function preference(name) {
  return chosen[name] ?? preferences[name];
}

/**
 * @template {keyof Preferences} K
 * @param {K} name
 * @param {Preferences[K]} value
 */
export function setPreference(name, value) {
  chosen[name] = value;
  localStorage.setItem(STORAGE_KEY, JSON.stringify(chosen));
  applyAnimationPreference();
}

export function applyAnimationPreference() {
  document.documentElement.dataset.motion = preference("animation") ? "on" : "off";
}
