// The rule that a true form sets, and what it does to the cards.

import { fill, focusWithin, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { storyText } from "../../reading/story-text.js";
import { hasModel, playModel } from "../../speech/playback.js";
import { icon } from "../../ui/icons.js";
import { answerLines } from "./cards.js";

/** @import { Duel } from "../../api/types.js" */
/** @import { Answer } from "./cards.js" */

/**
 * Its badge, and on the first turn the line of story that introduces it.
 * @param {Duel} duel
 */
export function ruleNotice({ rule, turn }) {
  if (!rule) return null;
  const { badge, story } = rule;
  return h(
    "section.duel-rule",
    { "aria-label": t("duel-rule") },
    turn === 1 && h("p.story", storyText(story)),
    h("p", h("strong.tag.amethyst", badge.name), " ", h("small", badge.text)),
  );
}

/** @param {Duel} duel */
export function eatenCards({ cards_eaten }) {
  return Array.from({ length: cards_eaten }, () => h("div.eaten-card", t("card-eaten")));
}

/**
 * The boss says a phrase. Its words are there for the asking, and at once if nothing can be played.
 * @param {Answer} answer
 * @param {AbortSignal} signal
 */
export function echoLines(answer, signal) {
  const lines = h("div.stack.echo");
  const read = () => fill(lines, h("p", t("echo-read")), answerLines(answer));
  const show = () => {
    read();
    // The button is gone, and answering comes next.
    focusWithin(/** @type {HTMLElement} */ (lines.closest(".card")));
  };
  hasModel(answer).then((isAudible) => {
    if (signal.aborted) return;
    if (!isAudible) return read();
    fill(
      lines,
      h("p", t("echo-listen")),
      h("button", { type: "button", onclick: () => playModel(answer) }, icon("speaker"), t("echo-again")),
      h("button.quiet.small", { type: "button", onclick: show }, icon("eye"), t("echo-show")),
    );
    // After a reload, a browser plays nothing until it is touched.
    if (navigator.userActivation.hasBeenActive) playModel(answer);
  });
  return lines;
}
