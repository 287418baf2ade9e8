import { h } from "../../lib/dom.js";
import { number } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { sceneArt } from "../art.js";
import { purse } from "../hud.js";
import { choiceButton, healthMeter, itemEntry, liveDialog } from "../widgets.js";
import { pedlarStall, smithy } from "./townsfolk.js";

/** @import { Hero, Item, TownServices, Ware } from "../../api/types.js" */
/** @import { Session } from "../session.js" */

/**
 * A town's inn, smith, shop and pedlar.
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
      h("div.row.inn", h("h3", t("town-inn")), party.map(guest), restButton(session, scene.town)),
      smithy(session, scene.town.smith),
      scene.town.pedlar && pedlarStall(session, scene.town.pedlar),
      h("h3", t("town-shop")),
      h(
        "ul.grid.plain",
        ...scene.town.shop.map((ware) => itemEntry(ware.item, buyButtons(session, ware), fullPrice(ware))),
      ),
      h("h3", t("town-sell-heading")),
      h("p.dim", t("town-sell-note")),
      sellable.length > 0 && h("ul.grid.plain", ...sellable.map((item) => itemEntry(item, sellButton(session, item)))),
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

/** @param {Ware} ware */
function fullPrice({ full_price }) {
  return full_price !== null && h("s.full-price", number(full_price));
}

/** @param {Hero} hero */
function guest(hero) {
  return h("div", h("small", hero.name), healthMeter(hero));
}

/**
 * A button for each hero who could take the ware, or else one that sends it to the pack.
 * @param {Session} session
 * @param {Ware} ware
 */
function buyButtons(session, { item, price, refusal }) {
  const { party } = session.view;
  /** @type {(hero: number | null, text: string) => HTMLElement} */
  const buy = (hero, text) =>
    choiceButton(session, { type: "buy", item: item.id, hero }, text, {
      class: "small",
      // A ware that cannot be bought can still be pressed, to hear why.
      "aria-disabled": refusal !== null,
      title: refusal,
      "aria-label": t("town-buy-label", { buy: text, item: item.name }),
    });
  const plain = t("town-buy", { price });
  if (item.kind !== "gear" || refusal !== null) return buy(null, plain);
  if (item.takers.length === 0) return buy(null, t("town-buy-into-pack", { price }));
  if (party.length === 1) return buy(0, plain);
  return item.takers.map((hero) => buy(hero, t("town-buy-for-hero", { price, name: party[hero].name })));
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
