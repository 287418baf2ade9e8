const decimal = new Intl.NumberFormat("en", { maximumFractionDigits: 4 });
const languages = new Intl.DisplayNames("en", { type: "language" });

/** @param {number} value */
export const number = (value) => decimal.format(value).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value < 0 ? "" : "+") + number(value);

/** @param {number} fraction From 0 to 1. */
export const percent = (fraction) => `${Math.round(fraction * 100)}%`;

/**
 * "1 card", "2 cards".
 * @param {number} count
 * @param {string} noun
 * @param {string} [nouns]
 */
export const plural = (count, noun, nouns = `${noun}s`) => `${number(count)} ${count === 1 ? noun : nouns}`;

/** @param {number} count */
export const bytes = (count) => (count >= 1e9 ? `${(count / 1e9).toFixed(1)} GB` : `${Math.round(count / 1e6)} MB`);

/**
 * "corrupted_lands" as "Corrupted lands".
 * @param {string} id
 */
export const titled = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");

/** @param {string} tag A BCP 47 tag. */
export const languageName = (tag) => languages.of(tag) ?? tag;
