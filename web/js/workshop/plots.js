// Plots from the simulator, with their 95% confidence intervals.

import { api } from "../api/client.js";
import { number, percent } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { lineChart } from "../ui/chart.js";
import { choiceInput, elementsOf, flagInput, numberInput, numbersInput, valuesOf } from "./inputs.js";

/** @import { DangerPoint } from "../api/types.js" */
/** @import { Tool } from "./bench.js" */

const WIN_RATE = { label: t("plot-win-rate"), format: percent, min: 0, max: 1 };
const DISTANCE = { label: t("plot-distance"), format: percent };
const DAMAGE = {
  label: t("result-damage-taken"),
  format: (/** @type {number} */ hp) => number(Number(hp.toFixed(1))),
  min: 0,
};

/** @returns {Tool} */
export function duelPlot() {
  const inputs = {
    spread: numberInput(t("input-spread"), 8, { max: 100, step: "any" }),
    reveal: numberInput(t("input-share-revealed"), 0, { max: 1, step: "any" }),
    runs: numberInput(t("input-duels"), 400, { min: 1 }),
    seed: numberInput(t("input-seed"), 1),
    special_attack: flagInput(t("input-special-weapon")),
    special_defense: flagInput(t("input-special-shield")),
  };
  return {
    about: t("tool-duel-odds-about"),
    controls: elementsOf(inputs),
    async work({ letter, rules }, signal) {
      const samples = await api.post("/workshop/duels", { body: { rules, ...valuesOf(inputs) }, signal });
      const series = seriesOf(
        samples,
        ({ complexity }) => t("plot-complexity", { complexity }),
        (s) => [s.score, s.win_rate, s.interval],
      );
      return () =>
        lineChart({ title: t("plot-duels-won", { letter }), x: { label: t("plot-mean-score") }, y: WIN_RATE, series });
    },
  };
}

/** @returns {Tool} */
export function dangerPlot() {
  const inputs = {
    levels: numbersInput(t("input-levels"), "1, 3, 6", { whole: true }),
    party_size: numberInput(t("input-party-size"), 1, { min: 1 }),
    player: choiceInput(t("input-player"), ["average", "novice", "expert"], (skill) => t(`input-player-${skill}`)),
    runs: numberInput(t("input-fights"), 60, { min: 1 }),
    seed: numberInput(t("input-seed"), 1),
  };
  return {
    about: t("tool-danger-about"),
    controls: elementsOf(inputs),
    async work({ letter, rules }, signal, shared) {
      const samples = await api.post("/workshop/danger", { body: { rules, ...valuesOf(inputs) }, signal });
      /** @param {DangerPoint} sample */
      const byLevel = ({ level }) => t("hero-level", { level });
      const damage = seriesOf(samples, byLevel, (s) => [s.distance, s.damage_taken, s.damage_interval]);
      const wins = seriesOf(samples, byLevel, (s) => [s.distance, s.win_rate, s.interval]);
      shared.top = Math.max(shared.top ?? 1, ...samples.map((sample) => sample.damage_interval[1]));
      return () => [
        lineChart({ title: t("plot-skirmishes-won", { letter }), x: DISTANCE, y: WIN_RATE, series: wins }),
        lineChart({
          title: t("plot-damage-taken", { letter }),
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
