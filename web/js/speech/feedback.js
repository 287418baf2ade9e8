import { api } from "../api/client.js";
import { fill, h } from "../lib/dom.js";
import { languageName, number } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { ratingName } from "../lib/names.js";
import { icon } from "../ui/icons.js";
import { hasModel, playModel, playRecording } from "./playback.js";

/** @import { Rating, WordScore } from "../api/types.js" */
/** @import { Phrase } from "./playback.js" */

const SIGNS = { good: "✓", fair: "~", poor: "✕" };

/**
 * How an answer went: its score and rating, a hint for each word, and the take beside the model audio.
 * @param {Phrase & { score: number, rating: Rating, words: WordScore[], typed: boolean, take?: Blob }} answer
 */
export function speechFeedback({ score, rating, words, typed, take, ...phrase }) {
  const marks = words.map(({ word, mark }) =>
    h(`li.${mark}`, h("span", { lang: phrase.lang }, word), h("small", SIGNS[mark], " ", t(`word-mark-${mark}`))),
  );
  return h(
    "div.speech-feedback",
    { "data-rating": rating },
    h(
      "p.verdict",
      h(
        "span.score",
        { style: { "--score": score } },
        h("span.visually-hidden", t("answer-score"), " "),
        number(score),
      ),
      h("strong", ratingName(rating)),
      typed && h("span.tag", t("answer-typed")),
    ),
    h("ul.word-marks.plain", { "aria-label": t("answer-words"), dir: "auto" }, marks),
    h("small", t(typed ? "answer-typed-note" : "answer-spoken-note")),
    h("div.row.centred", take && listenButton(t("listen-to-self"), () => playRecording(take)), modelButton(phrase)),
  );
}

/**
 * The button that plays a phrase, or the reason why there is none.
 * @param {Phrase} phrase
 */
export function modelButton(phrase) {
  const slot = h("div.model-audio");
  const button = listenButton(t("listen-to-model"), () => playModel(phrase));
  const reason = h("small", t("listen-no-voice", { language: languageName(phrase.lang) }));
  hasModel(phrase).then((isAudible) => fill(slot, isAudible ? button : reason));
  return slot;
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
  if (status.scorer.name === "azure") return [t("caveat-azure")];
  const named = { language: languageName(lang) };
  return [
    ...(language.tonal ? [t("caveat-tones", named)] : []),
    ...(language.calibrated ? [] : [t("caveat-uncalibrated", named)]),
  ];
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function listenButton(label, onclick) {
  return h("button.small", { type: "button", onclick }, icon("speaker"), label);
}
