// Passing flourishes. With animations off, each does nothing and takes no time.

import { h } from "../lib/dom.js";
import { preference } from "../lib/preferences.js";

const SHARD_TONES = ["gold", "ruby", "sapphire", "emerald", "amethyst"];

/** @satisfies {Record<string, PropertyIndexedKeyframes>} */
const MOVES = {
  flinch: { translate: ["0", "-8px", "7px", "-4px", "0"], filter: ["brightness(2.6)", "brightness(1)"] },
  hurl: { translate: ["0", "1.5rem -2.5rem", "0"], scale: [1, 1.7, 1], filter: ["none", "brightness(2)", "none"] },
  lungeLeft: { translate: ["0", "-2.5rem", "0"] },
  lungeRight: { translate: ["0", "2.5rem", "0"] },
};

/** @param {number} ms */
export async function pause(ms) {
  if (preference("animation")) await new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * @param {Element} element
 * @param {keyof typeof MOVES} name
 */
export function move(element, name) {
  if (preference("animation")) element.animate(MOVES[name], { duration: 380, easing: "ease-out" });
}

/**
 * A number or a word that rises from a fighter.
 * @param {Element} fighter
 * @param {string} text
 * @param {string} tone
 */
export function float(fighter, text, tone) {
  flourish(fighter, h(`span.floater.${tone}`, { style: { "--length": text.length } }, text));
}

/**
 * Shards of glass that fly from a fighter.
 * @param {Element} fighter
 * @param {number} count
 */
export function scatterShards(fighter, count) {
  for (let shard = 0; shard < count; shard++) {
    const style = { "--angle": `${Math.random()}turn`, "--reach": `${3 + Math.random() * 6}rem` };
    flourish(fighter, h(`span.shard.${SHARD_TONES[shard % SHARD_TONES.length]}`, { style }));
  }
}

/**
 * @param {Element} parent
 * @param {HTMLElement} element Its CSS animates it once.
 */
export function flourish(parent, element) {
  if (!preference("animation")) return;
  element.ariaHidden = "true";
  element.onanimationend = (event) => event.target === element && element.remove();
  parent.append(element);
}
