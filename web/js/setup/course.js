// "I speak" and "I am learning".

import { h } from "../lib/dom.js";
import { nativeName } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { uiLang } from "../lib/pack.js";
import { changeCourse, setPreference } from "../lib/preferences.js";
import { LANGUAGES, namedLanguages } from "../study/languages.js";
import { field, select } from "../ui/controls.js";
import { errorText, toast } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { usualLanguage } from "./answers.js";
import { forgetLanguages } from "./draft.js";

/** @import { Deck } from "../api/types.js" */

/**
 * Each language is in its own words, and has a globe beside it, for a player who cannot read the screen.
 * @param {string[]} packs
 * @param {(speaks: string) => void} [onChoose]
 */
export function speakField(packs, onChoose = turnScreensTo) {
  const options = packs.map((tag) => h("option", { value: tag, lang: tag, selected: tag === uiLang }, nativeName(tag)));
  const input = h("select", options);
  input.onchange = () => onChoose(input.value);
  return field([icon("globe"), " ", t("languages-speak")], input);
}

/** @param {string} speaks */
export function turnScreensTo(speaks) {
  setPreference("speaks", speaks);
  location.reload();
}

/**
 * The languages that have a pack, and then the others.
 * @param {string[]} packs
 * @param {(string | undefined)[]} others Besides those that a deck can be given.
 */
export function learntSelect(packs, others) {
  const rest = [...LANGUAGES, ...others.flatMap((tag) => tag ?? [])].filter((tag) => !packs.includes(tag));
  const input = select([...namedLanguages(packs), ...namedLanguages(rest)]);
  input.options[packs.length].before(h("hr"));
  return input;
}

/**
 * Both choices, for the title. They are kept at once.
 * @param {string[]} packs
 * @param {Deck[]} decks
 * @param {number} learner
 * @param {() => Promise<void>} onLearning Called once another language to learn has been kept.
 */
export function courseChoices(packs, decks, learner, onLearning) {
  const usual = usualLanguage(learner, decks);
  const learning = learntSelect(packs, [usual, ...decks.map(({ lang }) => lang)]);
  learning.value = usual;
  learning.onchange = () => {
    changeCourse(learner, { learning: learning.value });
    forgetLanguages();
    onLearning().catch((error) => toast(errorText(error), "error"));
  };
  return h("div.course", speakField(packs), field(t("languages-learning"), learning));
}
