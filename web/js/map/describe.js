// A cell in words, for screen readers and the side panel.

import { t } from "../lib/messages.js";
import { biomeName } from "../lib/names.js";

/** @import { Chart } from "../api/types.js" */
/** @import { Journey } from "./chart.js" */

const BEARINGS = /** @type {const} */ ([
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
]);

/**
 * @param {Chart} chart
 * @param {Journey} journey
 * @param {number} id
 */
export function describe(chart, journey, id) {
  const { land, reachable, biome, cr, threat } = chart.cells[id];
  const town = chart.towns.find(({ cell }) => cell === id);
  const lair = journey.lairs.find(({ cell }) => cell === id);
  const road = journey.roads?.find(({ cell }) => cell === id);
  const ground = land ? biomeName(biome) : t("cell-water");
  const title = lair?.name ?? road?.name ?? town?.name ?? ground;
  const lit = journey.lit.includes(id);
  const facts = [
    t("cell-name", { name: title }),
    lair && t(lair.cleared ? "cell-cleared-lair" : "cell-lair"),
    town && town !== chart.towns[0] && t(town.port ? "cell-port" : "cell-town"),
    title !== ground && t("cell-name", { name: ground }),
    (road || id === journey.objective) && t("cell-objective"),
    land && t("cell-danger", { threat: t(`threat-${threat}-inline`), cr }),
    journey.explored.includes(id) && t("cell-searched"),
    land && !lit && t("cell-dark"),
    land && !reachable && t("cell-unreachable"),
    chart.crossings.some((course) => course[0] === id || course.at(-1) === id) && t("cell-crossing"),
    t(id === journey.party ? "cell-party-here" : `cell-to-the-${bearing(chart, journey.party, id)}`),
  ];
  return { title, biome, cr, threat, town, lit, reachable, text: facts.filter(Boolean).join(" ") };
}

/** @type {(chart: Chart, from: number, to: number) => (typeof BEARINGS)[number]} */
function bearing({ cells }, from, to) {
  const [[x0, y0], [x1, y1]] = [cells[from].centre, cells[to].centre];
  const eighths = Math.round((Math.atan2(y1 - y0, x1 - x0) / Math.PI) * 4);
  return BEARINGS[(eighths + BEARINGS.length) % BEARINGS.length];
}
