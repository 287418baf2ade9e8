import { api } from "../api/client.js";
import { h } from "../lib/dom.js";
import { languageName, number, titled } from "../lib/format.js";
import { icon } from "../ui/icons.js";
import { playModel, playRecording } from "./playback.js";

/** @import { Rating, WordScore } from "../api/types.js" */

/** @typedef {{ text: string, lang: string, audioUrl?: string | null }} Phrase */

const SIGNS = { good: "✓", fair: "~", poor: "✕" };

/**
 * How an answer went: its score and rating, a hint for each word, and the take beside the model audio.
 * @param {Phrase & { score: number, rating: Rating, words: WordScore[], typed: boolean, take?: Blob }} answer
 */
export function speechFeedback({ score, rating, words, typed, take, ...phrase }) {
  const marks = words.map(({ word, mark }) =>
    h(`li.${mark}`, h("span", { lang: phrase.lang }, word), h("small", `${SIGNS[mark]} ${mark}`)),
  );
  return h(
    "div.speech-feedback",
    { "data-rating": rating },
    h(
      "p.verdict",
      h("span.score", { style: { "--score": score } }, h("span.visually-hidden", "Score "), number(score)),
      h("strong", titled(rating)),
      typed && h("span.tag", "Typed"),
    ),
    h("ul.word-marks.plain", { "aria-label": "Each word", dir: "auto" }, marks),
    h(
      "small",
      typed ? "Scored by spelling, and kept out of your speech figures." : "Word marks are hints, not verdicts.",
    ),
    h("div.row.centred", take && listenButton("Hear yourself", () => playRecording(take)), modelButton(phrase)),
  );
}

/** @param {Phrase} phrase */
export function modelButton(phrase) {
  return listenButton("Hear it said", () => playModel(phrase));
}

/**
 * What the scorer in use cannot promise in a language.
 * @param {string} lang
 * @returns {Promise<string[]>}
 */
export async function scorerCaveats(lang) {
  const [language, status] = await Promise.all([
    api.get("/languages/{tag}", { path: { tag: lang } }),
    api.get("/status"),
  ]);
  if (status.scorer.name === "azure") return ["Your recordings are sent to Azure to be scored."];
  const name = languageName(lang);
  return [
    ...(language.tonal ? [`The scorer does not hear tones, so a wrong tone in ${name} can still score well.`] : []),
    ...(language.calibrated ? [] : [`Only English scores are calibrated against human raters, not ${name} ones.`]),
  ];
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function listenButton(label, onclick) {
  return h("button.small", { type: "button", onclick }, icon("speaker"), label);
}
