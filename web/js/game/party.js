import { h } from "../lib/dom.js";
import { number, ungrouped } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { figures, meter } from "../ui/controls.js";
import { heroArt } from "./art.js";
import { trainingButtons } from "./level-up.js";
import { badgeList, choiceButton, healthMeter, itemEntry, liveDialog } from "./widgets.js";

/** @import { Hero, Item } from "../api/types.js" */
/** @import { Session } from "./session.js" */

const SHEET_STATS = /** @type {const} */ (["attack", "defense", "focus"]);

/**
 * The heroes, their gear and the pack.
 * @param {Session} session
 */
export function openParty(session) {
  const draw = () => {
    const { party, pack } = session.view;
    return [
      h("div.grid", ...party.map((hero, place) => heroSheet(session, hero, place))),
      h("h3", t("party-pack")),
      pack.length
        ? h("ul.grid.plain", ...pack.map((item) => itemEntry(item, packButtons(session, item))))
        : h("p.dim", t("party-pack-empty")),
    ];
  };
  liveDialog(session, t("party-heading"), draw).classList.add("wide");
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
    choiceButton(session, { type: "unequip", item: item.id, hero: place }, t("party-stow"), {
      class: "small",
      "aria-label": t("party-stow-label", { name: hero.name, item: item.name }),
    });
  return h(
    "section.stack.hero-sheet",
    h(
      "div.portrait",
      heroArt(hero.class),
      h(
        "div",
        h("h3", hero.name),
        h("small", t("party-hero", { level: hero.level, class: hero.class_name, talent: hero.talent })),
        healthMeter(hero),
        experienceMeter(hero),
      ),
    ),
    figures(SHEET_STATS.map((stat) => [t(`stat-${stat}`), number(hero[stat])])),
    badgeList(hero.conditions),
    isOnMap(session) && hero.unspent_levels > 0 && trainingButtons(session, hero, place),
    h("small", t("party-gear", { carried: hero.gear.length, slots: hero.gear_slots })),
    h("ul.grid.plain", ...hero.gear.map((item) => itemEntry(item, isOnMap(session) && stow(item)))),
  );
}

/** @param {Hero} hero */
function experienceMeter({ name, xp, xp_needed }) {
  if (xp_needed === null) return null;
  const text = t("xp-reading", { xp: ungrouped(xp), needed: ungrouped(xp_needed) });
  return meter({ label: t("xp-label", { name }), value: xp, max: xp_needed, text, tone: "amethyst" });
}

/**
 * @param {Session} session
 * @param {Item} item
 */
function packButtons(session, item) {
  if (!isOnMap(session)) return null;
  if (item.kind === "gear" && item.takers.length === 0) return h("small", t("party-no-taker"));
  const type = item.kind === "gear" ? "equip" : "drink";
  return item.takers.map((hero) => {
    const { name } = session.view.party[hero];
    return choiceButton(session, { type, item: item.id, hero }, t(`party-${type}`, { name }), {
      class: "small",
      "aria-label": t(`party-${type}-label`, { name, item: item.name }),
    });
  });
}
