// The calculators. Each asks the server for a rule and shows the arithmetic that comes back.

import { enemyArt } from "../game/art.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { biomeName } from "../lib/names.js";
import { uiLang } from "../lib/pack.js";
import { arithmetic } from "../ui/arithmetic.js";
import { figures } from "../ui/controls.js";
import { notice } from "../ui/feedback.js";
import { evaluate } from "./evaluate.js";
import { choiceInput, elementsOf, flagInput, numberInput, numbersInput, textInput, valuesOf } from "./inputs.js";

/** @import { Biome, Schemas } from "../api/types.js" */
/** @import { Tool } from "./bench.js" */
/** @import { InputsFor } from "./inputs.js" */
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
/** @type {Schemas["Budget"][]} */
const BUDGETS = ["land", "party", "xp"];
const SHARE = /** @type {const} */ ({ max: 1, step: "any" });

const partyInputs = () => ({
  party_level: numberInput(t("input-party-level"), 3, { min: 1 }),
  party_size: numberInput(t("input-party-size"), 2, { min: 1 }),
  seed: numberInput(t("input-seed"), 7),
});

/** @param {Draft[]} drafts */
const enemyNames = (drafts) => [...new Set(drafts.flatMap((draft) => Object.keys(draft.enemies)))].sort();

/** @param {...[name: string, value: number]} values */
const headline = (...values) => figures(values.map(([name, value]) => [name, number(value)]));

/** @param {{ effective_cr: number, xp: number, coin: number }} group */
const groupHeadline = ({ effective_cr, xp, coin }) =>
  headline([t("result-effective-cr"), effective_cr], [t("result-xp"), xp], [t("result-coin"), coin]);

/** @returns {Tool} */
export function strikeCalculator() {
  const action = textInput(t("input-action"), t("input-action-example"), 2);
  const earlier = textInput(t("input-earlier"), t("input-earlier-example"), 2);
  const lang = textInput(t("input-language"), uiLang);
  /** @satisfies {InputsFor<Schemas["StrikeRequest"]>} */
  const inputs = {
    attack: numberInput(t("stat-attack"), 15),
    defense: numberInput(t("stat-defense"), 5),
    feasibility: numberInput(t("feasibility"), 0.9, SHARE),
    potential_damage: numberInput(t("potential-damage"), 0.8, SHARE),
    random_factor: numberInput(t("input-random-factor"), 1, { step: "any" }),
    bonus_multipliers: numbersInput(t("input-multipliers"), "0.25"),
  };
  return {
    about: t("tool-strike-about"),
    controls: elementsOf({ action, earlier }, inputs, { lang }),
    async work(draft, signal) {
      const battle = { ...valuesOf({ action, lang }), earlier: earlier.value().split("\n") };
      const words = await evaluate(draft, signal, { rule: "words", ...battle });
      const counts = { new_words: words.new.length, overused_words: words.overused.length };
      const strike = await evaluate(draft, signal, { rule: "strike", ...valuesOf(inputs), ...counts });
      return () => [headline([t("result-damage"), strike.total]), arithmetic([...words.steps, ...strike.steps])];
    },
  };
}

/** @returns {Tool} */
export function duelCalculator() {
  const inputs = {
    score: numberInput(t("input-score"), 78, { max: 100, step: "any" }),
    complexity: numberInput(t("input-complexity"), 3, { min: 1, max: 5 }),
    item: choiceInput(t("input-item"), ["regular", "special"], (grade) => t(`input-item-${grade}`)),
    revealed: flagInput(t("input-revealed")),
  };
  return {
    about: t("tool-duel-about"),
    controls: elementsOf(inputs),
    async work(draft, signal) {
      const [attack, defense] = await Promise.all([
        evaluate(draft, signal, { rule: "duel_attack", ...valuesOf(inputs) }),
        evaluate(draft, signal, { rule: "duel_defense", ...valuesOf(inputs) }),
      ]);
      return () => [
        headline([t("result-damage-dealt"), attack.damage], [t("result-damage-taken"), defense.damage]),
        arithmetic(attack.steps),
        arithmetic(defense.steps),
      ];
    },
  };
}

/** @returns {Tool} */
export function encounterCalculator() {
  const place = {
    distance: numberInput(t("input-distance"), 40, { step: "any" }),
    roll: numberInput(t("input-roll"), 12, { min: 1, max: 20 }),
  };
  /** @satisfies {InputsFor<Schemas["EncounterRequest"]>} */
  const inputs = {
    biome: choiceInput(t("input-biome"), BIOMES, biomeName),
    budget: choiceInput(t("input-budget"), BUDGETS, (budget) => t(`input-budget-${budget}`)),
    ...partyInputs(),
  };
  return {
    about: t("tool-encounter-about"),
    controls: elementsOf(place, inputs),
    async work(draft, signal) {
      const cell = await evaluate(draft, signal, { rule: "cell", max_distance: 100, ...valuesOf(place) });
      if (cell.rolled_cr === null) return () => arithmetic(cell.steps);
      const met = await evaluate(draft, signal, { rule: "encounter", cr: cell.rolled_cr, ...valuesOf(inputs) });
      return () => [
        roster(met.enemies),
        met.over_budget && notice("warn", t("result-over-budget", { biome: biomeName(met.habitat) })),
        met.under_budget && notice("warn", t("result-under-budget", { biome: biomeName(met.habitat) })),
        groupHeadline(met),
        arithmetic([...cell.steps, ...met.steps]),
      ];
    },
  };
}

/** @returns {Tool} */
export function groupBuilder() {
  const enemies = ["Bandit", "Corrupted Wolf"];
  const choice = choiceInput(t("input-enemy"), /** @type {string[]} */ ([]), String);
  const members = h("div.row.wide", { role: "group", "aria-label": t("group-label") });
  const add = h("button", { type: "button", onclick: () => splice(enemies.length, 0, choice.value()) }, t("group-add"));
  /** @type {(name: string, index: number) => HTMLElement} */
  const member = (name, index) =>
    h(
      "button.small",
      { type: "button", "aria-label": t("group-remove", { enemy: name }), onclick: () => splice(index, 1) },
      `${name} ✕`,
    );
  /** @type {(start: number, count: number, ...added: string[]) => void} */
  const splice = (start, count, ...added) => {
    enemies.splice(start, count, ...added);
    members.replaceChildren(...enemies.map(member));
    members.dispatchEvent(new Event("input", { bubbles: true }));
    add.focus();
  };
  members.append(...enemies.map(member));
  return {
    about: t("tool-group-about"),
    controls: [choice.element, add, members],
    adapt: (drafts) => choice.offer(enemyNames(drafts)),
    async work(draft, signal) {
      if (enemies.length === 0) return () => h("p.dim", t("group-empty"));
      const stranger = enemies.find((name) => !Object.hasOwn(draft.enemies, name));
      if (stranger) return () => absentFrom(draft, stranger);
      const group = await evaluate(draft, signal, { rule: "group", enemies });
      return () => [roster(group.enemies), groupHeadline(group), arithmetic(group.steps)];
    },
  };
}

/** @returns {Tool} */
export function bossCalculator() {
  const name = choiceInput(t("input-template"), /** @type {string[]} */ (["Dire Bear"]), String);
  const party = partyInputs();
  return {
    about: t("tool-boss-about"),
    controls: elementsOf({ name }, party),
    adapt: (drafts) => name.offer(enemyNames(drafts)),
    async work(draft, signal) {
      const asked = valuesOf({ name, ...party });
      if (!Object.hasOwn(draft.enemies, asked.name)) return () => absentFrom(draft, asked.name);
      const boss = await evaluate(draft, signal, { rule: "boss", ...asked });
      const template = draft.enemies[asked.name];
      const scaled = await evaluate(draft, signal, { rule: "boss_scale", party_level: asked.party_level, template });
      return () => [
        roster([asked.name, ...boss.minions]),
        headline([t("result-cr"), boss.cr], [t("stat-hp"), scaled.hp], [t("result-xp"), boss.xp]),
        arithmetic([...scaled.steps, ...boss.steps.slice(1)]),
      ];
    },
  };
}

/**
 * An enemy that only the other ruleset has is a difference between the two, and no mistake.
 * @param {Draft} draft
 * @param {string} enemy
 */
function absentFrom({ letter }, enemy) {
  return h("p.dim", t("ruleset-lacks-enemy", { letter, enemy }));
}

/** @param {string[]} names */
function roster(names) {
  /** @param {string} name */
  const member = (name) => h("li", enemyArt(name.toLowerCase().replaceAll(" ", "-")), name);
  return h("ul.plain.roster", names.map(member));
}
