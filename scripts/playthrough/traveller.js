// The player between fights: trains, takes the assist, goes to town, and then follows the objective.

/** @import { Choice, Hero, Item, Overworld, TownServices, View } from "../../web/js/api/types.js" */
/** @import { Table } from "./table.js" */

const TRAINING = /** @type {const} */ (["attack", "hp", "attack", "defense"]);
const POTIONS = 2;

export class Traveller {
  #table;
  #lastTurnOnTheMap = 0;
  #isDueInTown = false;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Overworld} map */
  async act(map) {
    const { view, campaign } = this.#table;
    const hasFought = campaign.turn > this.#lastTurnOnTheMap;
    this.#isDueInTown = !map.town && (this.#isDueInTown || hasFought);
    const choice =
      train(view) ??
      takeAssist(map) ??
      equip(view) ??
      (map.town && errand(view, map.town)) ??
      (this.#isDueInTown ? map.nearest_town : view.objective.step)?.choice;
    if (!choice) throw new Error("The game offers no next step.");
    await this.#table.choose(choice);
    this.#lastTurnOnTheMap = this.#table.campaign.turn;
  }
}

/** @type {(view: View) => Choice | null} */
function train({ party }) {
  const hero = party.findIndex(({ unspent_levels }) => unspent_levels > 0);
  if (hero < 0) return null;
  const { level, unspent_levels } = party[hero];
  return { type: "train", hero, stat: TRAINING[(level - unspent_levels) % TRAINING.length] };
}

/** @type {(map: Overworld) => Choice | null} */
const takeAssist = ({ assist_offer, assisted }) =>
  assist_offer && !assisted ? { type: "set_assist", on: true } : null;

/**
 * The next step towards holding the best gear in the pack.
 * @type {(view: View) => Choice | null}
 */
function equip({ party, pack }) {
  for (const item of pack.toSorted(dearestFirst)) {
    const hero = party.findIndex((hero) => wants(hero, item));
    if (hero < 0) continue;
    const spare = spareOf(party[hero]);
    return spare ? { type: "unequip", item: spare.id, hero } : { type: "equip", item: item.id, hero };
  }
  return null;
}

/**
 * Rests, sells what nobody wants, and buys duel relics, then potions, then better gear.
 * @type {(view: View, town: TownServices) => Choice | null}
 */
function errand({ party, pack }, { can_rest, shop }) {
  if (can_rest) return { type: "rest" };
  const unwanted = pack.find((item) => item.kind === "gear" && item.sells_for);
  if (unwanted) return { type: "sell", item: unwanted.id };

  const affordable = shop.flatMap(({ item, refusal }) => (refusal ? [] : [item])).sort(dearestFirst);
  const lacksPotions = pack.filter(({ kind }) => kind === "potion").length < POTIONS;
  const ware =
    affordable.find(({ kind }) => kind === "relic") ??
    affordable.find(({ kind }) => kind === "potion" && lacksPotions) ??
    affordable.find((item) => party.some((hero) => wants(hero, item)));
  return ware ? { type: "buy", item: ware.id, hero: null } : null;
}

/** @type {(hero: Hero, item: Item) => boolean} */
function wants(hero, item) {
  const spare = spareOf(hero);
  const isNew = item.kind === "gear" && !hero.gear.some(({ id }) => id === item.id);
  return isNew && (!spare || dearestFirst(item, spare) < 0);
}

/**
 * What a hero whose hands are full would put down first.
 * @param {Hero} hero
 */
const spareOf = ({ gear, gear_slots }) => (gear.length < gear_slots ? undefined : gear.toSorted(dearestFirst).at(-1));

/** @type {(a: Item, b: Item) => number} */
const dearestFirst = (a, b) => (b.sells_for ?? 0) - (a.sells_for ?? 0);
