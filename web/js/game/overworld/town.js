import { h } from "../../lib/dom.js";
import { number } from "../../lib/format.js";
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
      h("div.row.inn", h("h3", "Inn"), party.map(healthMeter), restButton(session, scene.town)),
      h("h3", "Shop"),
      h("ul.grid.plain", ...scene.town.shop.map((ware) => itemEntry(ware.item, buyButton(session, ware)))),
      sellable.length > 0 && [
        h("h3", "Sell from your pack"),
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
  if (!can_rest) return h("small", "Nobody needs to rest.");
  return choiceButton(session, { type: "rest" }, inn_price ? `Rest for ${number(inn_price)} coin` : "Rest for free");
}

/**
 * @param {Session} session
 * @param {Ware} ware
 */
function buyButton(session, { item, price, refusal }) {
  const bearer = session.view.party.findIndex((hero) => hero.gear.length < hero.gear_slots);
  const hero = item.kind === "gear" && bearer >= 0 ? bearer : null;
  const label = `Buy for ${number(price)}`;
  // A ware that cannot be bought can still be pressed, to hear why.
  const props = {
    class: "small",
    "aria-disabled": refusal !== null,
    title: refusal,
    "aria-label": `${label}: ${item.name}`,
  };
  return choiceButton(session, { type: "buy", item: item.id, hero }, label, props);
}

/**
 * @param {Session} session
 * @param {Item} item
 */
function sellButton(session, { id, name, sells_for }) {
  const label = `Sell for ${number(sells_for ?? 0)}`;
  return choiceButton(session, { type: "sell", item: id }, label, {
    class: "small",
    "aria-label": `${label}: ${name}`,
  });
}
