// Numbers, dates and lists, as the page's language writes them.

import { uiLang } from "./pack.js";

/** @param {Intl.NumberFormatOptions} options */
function numberFormat(options) {
  const { format } = new Intl.NumberFormat(uiLang, options);
  return (/** @type {number} */ value) => format(value).replace("-", "−");
}

export const number = numberFormat({ maximumFractionDigits: 4 });

/** With no mark between thousands: for points, such as HP and XP, and for the numbers of rows. */
export const ungrouped = numberFormat({ maximumFractionDigits: 4, useGrouping: false });

export const signed = numberFormat({ maximumFractionDigits: 4, signDisplay: "exceptZero" });

/** Of a fraction: 0.5 is 50%. */
export const percent = numberFormat({ style: "percent", useGrouping: false });

export const signedPercent = numberFormat({ style: "percent", useGrouping: false, signDisplay: "always" });

const megabytes = numberFormat({ style: "unit", unit: "megabyte", maximumFractionDigits: 0 });
const gigabytes = numberFormat({ style: "unit", unit: "gigabyte", minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {number} count */
export const bytes = (count) => (count >= 1e9 ? gigabytes(count / 1e9) : megabytes(count / 1e6));

const lists = new Intl.ListFormat(uiLang, { style: "narrow" });

/** @param {string[]} items */
export const list = (items) => lists.format(items);

const disjunctions = new Intl.ListFormat(uiLang, { type: "disjunction" });

/** @param {string[]} items */
export const alternatives = (items) => disjunctions.format(items);

const languages = new Intl.DisplayNames(uiLang, { type: "language" });

/** @param {string} tag A BCP 47 tag. */
export const languageName = (tag) => languages.of(tag) ?? tag;

/**
 * A language's name as its own speakers write it.
 * @param {string} tag
 */
export const nativeName = (tag) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;

/**
 * Whether two tags name one language, of whatever region.
 * @param {string} a
 * @param {string} b
 */
export const isSameLanguage = (a, b) => a.split("-")[0] === b.split("-")[0];

/** The browser's own region orders a date, as long as its language is the page's. */
const { locale: browserLocale } = new Intl.DateTimeFormat().resolvedOptions();
const speaksAlike = isSameLanguage(browserLocale, uiLang);

/** @param {Intl.DateTimeFormatOptions} options */
export const dateFormat = (options) => new Intl.DateTimeFormat(speaksAlike ? browserLocale : uiLang, options);

/**
 * The tag for a reading of a language's text, which may be in Latin letters or in kana.
 * @param {string | null | undefined} reading
 * @param {string} lang
 */
export const readingLang = (reading, lang) =>
  /\p{sc=Latin}/u.test(reading ?? "") ? `${lang.split("-")[0]}-Latn` : lang;

/** The player's time zone, in minutes east of UTC. */
export const utcOffset = () => -new Date().getTimezoneOffset();
