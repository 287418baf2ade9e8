import { h } from "../lib/dom.js";
import { figures, meter } from "../ui/controls.js";
import { heroArt } from "./art.js";
import { trainingButtons } from "./level-up.js";
import { badgeList, choiceButton, healthMeter, itemEntry, liveDialog } from "./widgets.js";

/** @import { Hero, Item } from "../api/types.js" */
/** @import { Session } from "./session.js" */

/**
 * The heroes, their gear and the pack.
 * @param {Session} session
 */
export function openParty(session) {
  const draw = () => {
    const { party, pack } = session.view;
    return [
      h("div.grid", ...party.map((hero, place) => heroSheet(session, hero, place))),
      h("h3", "Pack"),
      pack.length
        ? h("ul.grid.plain", ...pack.map((item) => itemEntry(item, packButtons(session, item))))
        : h("p.dim", "Empty. Spare gear, potions and relics go here."),
    ];
  };
  liveDialog(session, "Party", draw).classList.add("wide");
}

/** @param {Session} session */
const isOnMap = (session) => session.view.scene.type === "map";

/**
 * @param {Session} session
 * @param {Hero} hero
 * @param {number} place
 */
function heroSheet(session, hero, place) {
  const stow = (/** @type {Item} */ item) =>
    choiceButton(session, { type: "unequip", item: item.id, hero: place }, "Stow", {
      class: "small",
      "aria-label": `Stow ${hero.name}'s ${item.name}`,
    });
  return h(
    "section.stack.hero-sheet",
    h(
      "div.portrait",
      heroArt(hero.class),
      h(
        "div",
        h("h3", hero.name),
        h("small", `Level ${hero.level} ${hero.class_name}. ${hero.talent}`),
        healthMeter(hero),
        experienceMeter(hero),
      ),
    ),
    figures([
      ["Attack", hero.attack],
      ["Defense", hero.defense],
      ["Focus", hero.focus],
    ]),
    badgeList(hero.conditions),
    isOnMap(session) && hero.unspent_levels > 0 && trainingButtons(session, hero, place),
    h("small", `Gear: ${hero.gear.length} of ${hero.gear_slots}`),
    h("ul.grid.plain", ...hero.gear.map((item) => itemEntry(item, isOnMap(session) && stow(item)))),
  );
}

/** @param {Hero} hero */
function experienceMeter({ name, xp, xp_needed }) {
  const text = `${xp} / ${xp_needed} XP`;
  return xp_needed !== null && meter({ label: `${name}'s XP`, value: xp, max: xp_needed, text, tone: "amethyst" });
}

/**
 * @param {Session} session
 * @param {Item} item
 */
function packButtons(session, item) {
  if (item.kind === "relic" || !isOnMap(session)) return null;
  const type = item.kind === "gear" ? "equip" : "drink";
  const verb = type === "equip" ? "Give to" : "Use on";
  return session.view.party.map(({ name }, hero) =>
    choiceButton(session, { type, item: item.id, hero }, `${verb} ${name}`, {
      class: "small",
      "aria-label": `${verb} ${name}: ${item.name}`,
    }),
  );
}
