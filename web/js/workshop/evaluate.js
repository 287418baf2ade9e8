import { api } from "../api/client.js";

/** @import { Schemas, Step } from "../api/types.js" */

/**
 * What each rule answers with. The API's document lists the answers, but does not tie them to the questions.
 * @typedef {object} Answers
 * @property {Schemas["BossParty"]} boss
 * @property {Schemas["ScaledBoss"]} boss_scale
 * @property {Schemas["XpBudget"]} budget
 * @property {Schemas["ExploredCell"]} cell
 * @property {Schemas["DuelTurn"]} duel_attack
 * @property {Schemas["DuelTurn"]} duel_defense
 * @property {Schemas["Encounter"]} encounter
 * @property {Schemas["Group"]} group
 * @property {Schemas["Strike"]} strike
 * @property {Schemas["WordReport"]} words
 */

/**
 * Asks one rule of a designer's ruleset.
 * @template {Schemas["EvalRequest"]["rule"]} Rule
 * @param {{ rules: string }} draft
 * @param {AbortSignal} signal
 * @param {Schemas["EvalRequest"] & { rule: Rule }} request
 */
export async function evaluate({ rules }, signal, request) {
  /** @type {{ steps: Step[] }} */
  const answer = await api.post("/workshop/eval", { body: { rules, request }, signal });
  return /** @type {Answers[Rule] & { steps: Step[] }} */ (answer);
}
