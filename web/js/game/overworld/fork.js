// A fork in the trail. Neither road takes the keyboard, so that a habit of pressing Enter chooses nothing.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { storyName, storyText } from "../../reading/story-text.js";
import { choiceButton } from "../widgets.js";

/** @import { Schemas } from "../../api/types.js" */
/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {Schemas["ForkView"]} fork
 */
export function forkChoice(session, { text, roads }) {
  const offers = roads.map(({ name, stakes, step }) =>
    h(
      "li.road",
      h("h3", storyName(name)),
      stakeList(stakes),
      choiceButton(session, step.choice, step.label, { class: "primary" }),
    ),
  );
  return [h("p.dilemma", storyText(text)), h("ul.roads.plain", offers)];
}

/**
 * What earlier choices will still bring.
 * @param {string[]} boons
 */
export function standingBoons(boons) {
  return boons.length > 0 && h("div.boons", h("small", t("quest-boons")), stakeList(boons));
}

/** @param {string[]} stakes */
export function stakeList(stakes) {
  return h("ul.stakes.plain", ...stakes.map((stake) => h("li", stake)));
}
