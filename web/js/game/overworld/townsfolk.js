// The smith, and the pedlar of stolen words.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { storyName } from "../../reading/story-text.js";
import { action } from "../../ui/feedback.js";
import { itemArt } from "../art.js";

/** @import { Errand, Schemas } from "../../api/types.js" */
/** @import { Session } from "../session.js" */

const CRAFT_ICONS = { weapons: "sword", armour: "armour" };

/**
 * @param {Session} session
 * @param {Schemas["CraftView"][]} crafts
 */
export function smithy(session, crafts) {
  const entries = crafts.map(({ craft, name, effect, offer }) =>
    h(
      "li.item",
      itemArt(CRAFT_ICONS[craft]),
      h(
        "div",
        h("p", h("strong", name)),
        h("p.effect", effect),
        h("small", t("town-smith-rank", { done: offer.done, count: offer.count })),
      ),
      payment(session, { type: "temper", craft }, name, offer),
    ),
  );
  return crafts.length > 0 && [h("h3", t("town-smith")), h("ul.grid.plain.smith", entries)];
}

/**
 * @param {Session} session
 * @param {Schemas["PedlarView"]} pedlar
 */
export function pedlarStall(session, { freed, word, offer }) {
  return [
    h("h3", t("town-pedlar")),
    h(
      "div.item.pedlar",
      itemArt("scroll"),
      h(
        "div",
        word && [h("p", h("strong", storyName(word))), h("p.dim", t("town-pedlar-about"))],
        h(
          "p.row",
          h("small", t("town-pedlar-freed", { done: offer.done, count: offer.count })),
          freed.map((name) => h("span.tag.gold", storyName(name))),
        ),
      ),
      word && payment(session, { type: "free_word" }, word, offer),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {Errand} errand
 * @param {string} what
 * @param {Schemas["Offer"]} offer
 */
function payment(session, errand, what, { price, refusal }) {
  if (price === null) return null;
  const pay = t("town-pay", { price });
  const props = {
    type: "button",
    onclick: action(() => session.runErrand(errand)),
    "aria-disabled": refusal !== null,
    "aria-label": t("town-pay-label", { pay, what }),
  };
  return h("div.row", h("button.small", props, pay), refusal && h("small", refusal));
}
