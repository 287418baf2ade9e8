import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { sceneArt } from "../art.js";
import { purse } from "../hud.js";
import { choiceButton, healthMeter, itemEntry, liveDialog } from "../widgets.js";

/** @import { Item, TownServices, Ware } from "../../api/types.js" */
/** @import { Session } from "../session.js" */

/**
 * A town's inn and shop.
 * @param {Session} session
 * @param {string} name
 */
export function openTown(session, name) {
  const draw = () => {
    const { scene, coin, pack, party } = session.view;
    if (scene.type !== "map" || !scene.town) return null;
    const sellable = pack.filter((item) => item.sells_for !== null);
    return [
      h("div.vista", sceneArt("town"), purse(coin)),
      h("div.row.inn", h("h3", t("town-inn")), party.map(healthMeter), restButton(session, scene.town)),
      h("h3", t("town-shop")),
      h("ul.grid.plain", ...scene.town.shop.map((ware) => itemEntry(ware.item, buyButton(session, ware)))),
      sellable.length > 0 && [
        h("h3", t("town-sell-heading")),
        h("ul.grid.plain", ...sellable.map((item) => itemEntry(item, sellButton(session, item)))),
      ],
    ];
  };
  liveDialog(session, name, draw).classList.add("wide");
}

/**
 * @param {Session} session
 * @param {TownServices} town
 */
function restButton(session, { can_rest, inn_price }) {
  if (!can_rest) return h("small", t("town-rested"));
  return choiceButton(session, { type: "rest" }, t("town-rest", { price: inn_price }));
}

/**
 * @param {Session} session
 * @param {Ware} ware
 */
function buyButton(session, { item, price, refusal }) {
  const bearer = session.view.party.findIndex((hero) => hero.gear.length < hero.gear_slots);
  const hero = item.kind === "gear" && bearer >= 0 ? bearer : null;
  // A ware that cannot be bought can still be pressed, to hear why.
  const props = {
    class: "small",
    "aria-disabled": refusal !== null,
    title: refusal,
    "aria-label": t("town-buy-label", { price, item: item.name }),
  };
  return choiceButton(session, { type: "buy", item: item.id, hero }, t("town-buy", { price }), props);
}

/**
 * @param {Session} session
 * @param {Item} item
 */
function sellButton(session, { id, name, sells_for }) {
  const price = sells_for ?? 0;
  return choiceButton(session, { type: "sell", item: id }, t("town-sell", { price }), {
    class: "small",
    "aria-label": t("town-sell-label", { price, item: name }),
  });
}
