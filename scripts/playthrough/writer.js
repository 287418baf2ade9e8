// The player in a skirmish: drinks, guards or flees when that is wise, and otherwise writes an action.

import { reword } from "./rewording.js";

/** @import { Choice, Foe, Hero, Skirmish } from "../../web/js/api/types.js" */
/** @import { Table } from "./table.js" */

const ANSWER_MS = 12_000;
/** After this many escapes in a row it fights to the end, since only a defeat brings Resolve and the assist. */
const MOST_ESCAPES = 1;
/** A fight in which this many strikes running do nothing cannot be won. */
const STALEMATE = 8;

export class Writer {
  #table;
  #escapes = 0;
  #rewordings = 0;
  #guardedIn = new Map();
  /** @type {{ hero: number, target: number, example: string, damage: number }[]} This fight's strikes. */
  #strikes = [];
  /** @type {Set<string>} Examples that did nothing. Each names its enemy. */
  #duds = new Set();

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Skirmish} fight */
  async act(fight) {
    if (this.#table.events.some(({ type }) => type === "skirmish_began")) {
      [this.#strikes, this.#guardedIn, this.#duds] = [[], new Map(), new Set()];
    }
    const hero = this.#table.view.party[fight.acting];
    const choice = this.#guard(fight) ?? this.#drink(fight, hero) ?? this.#flee(fight, hero);
    const events = await (choice ? this.#table.choose(choice) : this.#strike(fight, hero));
    if (events.some((event) => event.type === "fled" && event.escaped)) this.#escapes++;
    if (events.some(({ type }) => type === "skirmish_won")) this.#escapes = 0;
  }

  /** @type {(fight: Skirmish) => Choice | null} */
  #guard({ foes, acting, round }) {
    const facesHeavyMove = foes.some(({ intent }) => intent?.heavy && intent.target === acting);
    if (!facesHeavyMove || this.#guardedIn.get(acting) === round - 1) return null;
    this.#guardedIn.set(acting, round);
    return { type: "defend" };
  }

  /** @type {(fight: Skirmish, hero: Hero) => Choice | null} */
  #drink(fight, { hp, max_hp }) {
    const potion = this.#table.view.pack.findLast(({ kind }) => kind === "potion");
    const isNeeded = hp <= max_hp / 2 && hp <= 2 * incoming(fight);
    return potion && isNeeded ? { type: "drink", item: potion.id, hero: fight.acting } : null;
  }

  /** @type {(fight: Skirmish, hero: Hero) => Choice | null} */
  #flee(fight, hero) {
    const damages = this.#strikes.map(({ damage }) => damage);
    const isStalemate = damages.length >= STALEMATE && !damages.slice(-STALEMATE).some(Boolean);
    const foesHp = fight.foes.reduce((sum, foe) => sum + (foe.standing ? foe.hp : 0), 0);
    const isAlone = this.#table.view.party.filter(({ hp }) => hp > 0).length === 1;
    const isHopeless = isAlone && hero.hp <= 2 * incoming(fight) && foesHp > 2 * Math.max(hero.attack, ...damages);
    return isStalemate || (isHopeless && this.#escapes < MOST_ESCAPES) ? { type: "flee" } : null;
  }

  /**
   * Strikes the weakest enemy. The game's examples avoid its immunities and lead with its known weaknesses.
   * @param {Skirmish} fight
   * @param {Hero} hero
   */
  async #strike({ foes, acting }, hero) {
    const foe = foes.filter(({ standing }) => standing).reduce((a, b) => (b.hp < a.hp ? b : a));
    const target = foes.indexOf(foe);
    const proven = this.#provenExample(acting, target);
    const example = proven ?? this.#nextExample(foe);
    const isStale = proven || foe.examples_are_used || this.#duds.has(example);
    const text = isStale ? reword(example, this.#rewordings++, hero.focus) : example;
    const events = await this.#table.play("strike", { target, text, answer_ms: ANSWER_MS });
    const damage = events.find((event) => event.type === "struck")?.damage ?? 0;
    this.#strikes.push({ hero: acting, target, example, damage });
    if (damage === 0) this.#duds.add(example);
    return events;
  }

  /**
   * An example worth rewording, since its last use did much better than the last of any other.
   * @param {number} hero
   * @param {number} target
   */
  #provenExample(hero, target) {
    const strikes = this.#strikes.filter((strike) => strike.hero === hero && strike.target === target);
    const latest = new Map(strikes.map(({ example, damage }) => [example, damage]));
    const [best, second] = [...latest].sort(([, a], [, b]) => b - a);
    return second && best[1] > 1.5 * second[1] ? best[0] : null;
  }

  /**
   * The game's first example of those that have been played least, and are no duds if that can be helped.
   * @param {Foe} foe
   */
  #nextExample({ name, examples }) {
    const plays = (/** @type {string} */ text) => this.#strikes.filter(({ example }) => example === text).length;
    const isDud = (/** @type {string} */ text) => Number(this.#duds.has(text));
    const [example] = examples.toSorted((a, b) => isDud(a) - isDud(b) || plays(a) - plays(b));
    return example ?? `I hit ${name} as hard as I can.`;
  }
}

/**
 * The damage that the acting hero is about to take.
 * @param {Skirmish} fight
 */
const incoming = ({ foes, acting }) =>
  foes.reduce((sum, { intent }) => sum + (intent?.target === acting ? intent.damage : 0), 0);
