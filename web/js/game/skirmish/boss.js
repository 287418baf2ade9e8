import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { storyText } from "../../reading/story-text.js";
import { badgeList } from "../widgets.js";

/** @import { Foe } from "../../api/types.js" */

/**
 * A boss's riddle and its own rule, which lasts until the riddle is answered.
 * @param {Foe[]} foes
 */
export function bossNotice(foes) {
  const { rule, riddle } = foes.find((foe) => foe.rule || foe.riddle) ?? {};
  return [
    riddle && [
      h("p.riddle", h("strong", rich("badge-name", { name: t("riddle-heading") })), " ", storyText(riddle.question)),
      h("small", t("riddle-how"), riddle.hint && [" ", h("strong", riddle.hint)]),
    ],
    rule && badgeList([rule]),
  ];
}
