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
  const boss = foes.find(({ standing, riddle }) => standing && riddle);
  if (!boss?.riddle) return null;
  const { question, hint } = boss.riddle;
  return [
    h("p.riddle", h("strong", rich("badge-name", { name: t("riddle-heading") })), " ", storyText(question)),
    h("small", t("riddle-how"), hint && [" ", h("strong", hint)]),
    badgeList(boss.traits.slice(-1)),
  ];
}
