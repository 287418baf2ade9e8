// Plots from the simulator, with their 95% confidence intervals.

import { api } from "../api/client.js";
import { number, percent } from "../lib/format.js";
import { lineChart } from "../ui/chart.js";
import { choiceInput, elementsOf, flagInput, numberInput, numbersInput, valuesOf } from "./inputs.js";

/** @import { DangerPoint } from "../api/types.js" */
/** @import { Tool } from "./bench.js" */

const WIN_RATE = { label: "Win rate", format: percent, min: 0, max: 1 };
const DISTANCE = { label: "Distance to the map's edge", format: percent };
const DAMAGE = { label: "Damage taken", format: (/** @type {number} */ hp) => number(Number(hp.toFixed(1))), min: 0 };
const BANDS = "Bands are 95% confidence intervals.";

/** @returns {Tool} */
export function duelPlot() {
  const inputs = {
    spread: numberInput("Spread of scores", 8, { max: 100, step: "any" }),
    reveal: numberInput("Share revealed", 0, { max: 1, step: "any" }),
    runs: numberInput("Duels a point", 400, { min: 1 }),
    seed: numberInput("Seed", 1),
    special_attack: flagInput("Special weapon"),
    special_defense: flagInput("Special shield"),
  };
  return {
    about: `How often a duel is won, by mean score and card complexity. ${BANDS}`,
    controls: elementsOf(inputs),
    async work({ name, rules }, signal) {
      const samples = await api.post("/workshop/duels", { body: { rules, ...valuesOf(inputs) }, signal });
      const series = seriesOf(
        samples,
        (s) => `Complexity ${s.complexity}`,
        (s) => [s.score, s.win_rate, s.interval],
      );
      return () => lineChart({ title: `Duels won under ${name}`, x: { label: "Mean score" }, y: WIN_RATE, series });
    },
  };
}

/** @returns {Tool} */
export function dangerPlot() {
  const inputs = {
    levels: numbersInput("Hero levels", "1, 3, 6"),
    party_size: numberInput("Party size", 1, { min: 1 }),
    player: choiceInput("Player", ["average", "novice", "expert"]),
    runs: numberInput("Fights a point", 60, { min: 1 }),
    seed: numberInput("Seed", 1),
  };
  return {
    about: `One skirmish at each distance from the City of Light, fought by a simulated player. ${BANDS}`,
    controls: elementsOf(inputs),
    async work({ name, rules }, signal, shared) {
      const samples = await api.post("/workshop/danger", { body: { rules, ...valuesOf(inputs) }, signal });
      /** @param {DangerPoint} sample */
      const byLevel = ({ level }) => `Level ${level}`;
      const damage = seriesOf(samples, byLevel, (s) => [s.distance, s.damage_taken, s.damage_interval]);
      const wins = seriesOf(samples, byLevel, (s) => [s.distance, s.win_rate, s.interval]);
      shared.top = Math.max(shared.top ?? 1, ...samples.map((sample) => sample.damage_interval[1]));
      return () => [
        lineChart({ title: `Skirmishes won under ${name}`, x: DISTANCE, y: WIN_RATE, series: wins }),
        lineChart({
          title: `Damage taken under ${name}`,
          x: DISTANCE,
          y: { ...DAMAGE, max: shared.top },
          series: damage,
        }),
      ];
    },
  };
}

/**
 * @template Sample
 * @param {Sample[]} samples
 * @param {(sample: Sample) => string} nameOf Samples of one name make one line.
 * @param {(sample: Sample) => [x: number, y: number, interval: [number, number]]} read
 */
function seriesOf(samples, nameOf, read) {
  return [...new Set(samples.map(nameOf))].map((name) => ({
    name,
    points: samples
      .filter((sample) => nameOf(sample) === name)
      .map(read)
      .map(([x, y, [low, high]]) => ({ x, y, low, high })),
  }));
}
