// The calculators. Each asks the server for a rule and shows the arithmetic that comes back.

import { enemyArt } from "../game/art.js";
import { h } from "../lib/dom.js";
import { number, titled } from "../lib/format.js";
import { arithmetic } from "../ui/arithmetic.js";
import { figures } from "../ui/controls.js";
import { notice } from "../ui/feedback.js";
import { evaluate } from "./evaluate.js";
import { choiceInput, elementsOf, flagInput, numberInput, numbersInput, textInput, valuesOf } from "./inputs.js";

/** @import { Biome } from "../api/types.js" */
/** @import { Tool } from "./bench.js" */
/** @import { Draft } from "./rulesets.js" */

/** @type {Biome[]} */
const BIOMES = [
  "forest",
  "plains",
  "desert",
  "tundra",
  "swamp",
  "coastal",
  "mountains",
  "corrupted_lands",
  "ruins",
  "volcanic",
  "underground",
  "city_of_light",
];
const SHARE = /** @type {const} */ ({ max: 1, step: "any" });

const partyInputs = () => ({
  party_level: numberInput("Party level", 3, { min: 1 }),
  party_size: numberInput("Party size", 2, { min: 1 }),
  seed: numberInput("Seed", 7),
});

/** @param {Draft[]} drafts */
const enemyNames = (drafts) => [...new Set(drafts.flatMap((draft) => Object.keys(draft.enemies)))].sort();

/** @param {Record<string, number>} values By their names. */
const headline = (values) => figures(Object.entries(values).map(([name, value]) => [name, number(value)]));

/** @param {{ effective_cr: number, xp: number, coin: number }} group */
const groupHeadline = ({ effective_cr, xp, coin }) => headline({ "Effective CR": effective_cr, XP: xp, Coin: coin });

/** @returns {Tool} */
export function strikeCalculator() {
  const action = textInput("Action", "I hurl my burning torch into its dry branches", 2);
  const earlier = textInput("Earlier actions, one a line", "I wave the torch\nI jab with the torch", 2);
  const lang = textInput("Language tag", "en");
  const inputs = {
    attack: numberInput("Attack", 15),
    defense: numberInput("Defense", 5),
    feasibility: numberInput("Feasibility", 0.9, SHARE),
    potential_damage: numberInput("Potential damage", 0.8, SHARE),
    random_factor: numberInput("Random factor", 1, { step: "any" }),
    bonus_multipliers: numbersInput("Item multipliers", "0.25"),
  };
  return {
    about: "The damage of a written action. In play, the judge supplies feasibility and potential damage.",
    controls: elementsOf({ action, earlier }, inputs, { lang }),
    async work(draft, signal) {
      const battle = { ...valuesOf({ action, lang }), earlier: earlier.value().split("\n") };
      const words = await evaluate(draft, signal, { rule: "words", ...battle });
      const counts = { new_words: words.new.length, overused_words: words.overused.length };
      const strike = await evaluate(draft, signal, { rule: "strike", ...valuesOf(inputs), ...counts });
      return () => [headline({ Damage: strike.total }), arithmetic([...words.steps, ...strike.steps])];
    },
  };
}

/** @returns {Tool} */
export function duelCalculator() {
  const inputs = {
    score: numberInput("Score", 78, { max: 100, step: "any" }),
    complexity: numberInput("Complexity", 3, { min: 1, max: 5 }),
    item: choiceInput("Item", ["regular", "special"]),
    revealed: flagInput("Revealed"),
  };
  return {
    about: "One spoken card, played to attack and played to defend.",
    controls: elementsOf(inputs),
    async work(draft, signal) {
      const [attack, defense] = await Promise.all([
        evaluate(draft, signal, { rule: "duel_attack", ...valuesOf(inputs) }),
        evaluate(draft, signal, { rule: "duel_defense", ...valuesOf(inputs) }),
      ]);
      return () => [
        headline({ "Damage dealt": attack.damage, "Damage taken": defense.damage }),
        arithmetic(attack.steps),
        arithmetic(defense.steps),
      ];
    },
  };
}

/** @returns {Tool} */
export function encounterCalculator() {
  const place = {
    distance: numberInput("Distance (%)", 40, { step: "any" }),
    roll: numberInput("d20", 12, { min: 1, max: 20 }),
  };
  const inputs = {
    biome: choiceInput("Biome", BIOMES),
    budget: choiceInput("Budget", ["land", "party", "xp"]),
    ...partyInputs(),
  };
  return {
    about: "From a place between the City of Light and the map's edge to the enemies met there.",
    controls: elementsOf(place, inputs),
    async work(draft, signal) {
      const cell = await evaluate(draft, signal, { rule: "cell", max_distance: 100, ...valuesOf(place) });
      if (cell.rolled_cr === null) return () => arithmetic(cell.steps);
      const met = await evaluate(draft, signal, { rule: "encounter", cr: cell.rolled_cr, ...valuesOf(inputs) });
      return () => [
        roster(met.enemies),
        met.over_budget && notice("warn", `Over budget: nothing weaker lives in ${titled(met.habitat)}.`),
        groupHeadline(met),
        arithmetic([...cell.steps, ...met.steps]),
      ];
    },
  };
}

/** @returns {Tool} */
export function groupBuilder() {
  const enemies = ["Bandit", "Corrupted Wolf"];
  const choice = choiceInput("Enemy", /** @type {string[]} */ ([]));
  const members = h("div.row.wide", { role: "group", "aria-label": "The group" });
  const add = h("button", { type: "button", onclick: () => splice(enemies.length, 0, choice.value()) }, "Add");
  /** @type {(name: string, index: number) => HTMLElement} */
  const member = (name, index) =>
    h("button.small", { type: "button", "aria-label": `Remove ${name}`, onclick: () => splice(index, 1) }, `${name} ✕`);
  /** @type {(start: number, count: number, ...added: string[]) => void} */
  const splice = (start, count, ...added) => {
    enemies.splice(start, count, ...added);
    members.replaceChildren(...enemies.map(member));
    members.dispatchEvent(new Event("input", { bubbles: true }));
    add.focus();
  };
  members.append(...enemies.map(member));
  return {
    about: "Put an encounter together yourself, and see what it costs and pays.",
    controls: [choice.element, add, members],
    adapt: (drafts) => choice.offer(enemyNames(drafts)),
    async work(draft, signal) {
      if (enemies.length === 0) return () => h("p.dim", "Add an enemy.");
      const group = await evaluate(draft, signal, { rule: "group", enemies });
      return () => [roster(group.enemies), groupHeadline(group), arithmetic(group.steps)];
    },
  };
}

/** @returns {Tool} */
export function bossCalculator() {
  const name = choiceInput("Template", /** @type {string[]} */ (["Dire Bear"]));
  const party = partyInputs();
  return {
    about: "Any enemy scaled up to a boss for a party, with its minions.",
    controls: elementsOf({ name }, party),
    adapt: (drafts) => name.offer(enemyNames(drafts)),
    async work(draft, signal) {
      const asked = valuesOf({ name, ...party });
      const boss = await evaluate(draft, signal, { rule: "boss", ...asked });
      const template = draft.enemies[asked.name];
      const scaled = await evaluate(draft, signal, { rule: "boss_scale", party_level: asked.party_level, template });
      return () => [
        roster([asked.name, ...boss.minions]),
        headline({ CR: boss.cr, HP: scaled.hp, XP: boss.xp }),
        arithmetic([...scaled.steps, ...boss.steps.slice(1)]),
      ];
    },
  };
}

/** @param {string[]} names */
function roster(names) {
  /** @param {string} name */
  const member = (name) => h("li", enemyArt(name.toLowerCase().replaceAll(" ", "-")), name);
  return h("ul.plain.roster", names.map(member));
}
