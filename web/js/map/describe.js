// A cell in words, for screen readers and the side panel.

import { number } from "../lib/format.js";

/** @import { Chart } from "../api/types.js" */
/** @import { Journey } from "./chart.js" */

const BEARINGS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

/**
 * @param {Chart} chart
 * @param {Journey} journey
 * @param {number} id
 */
export function describe(chart, journey, id) {
  const { land, reachable, biome, cr, threat } = chart.cells[id];
  const town = chart.towns.find(({ cell }) => cell === id);
  const lair = journey.lairs.find(({ cell }) => cell === id);
  const ground = land ? (chart.legend.find((key) => key.biome === biome)?.label ?? biome) : "Open water";
  const title = lair?.name ?? town?.name ?? ground;
  const lit = journey.lit.includes(id);
  const facts = [
    title,
    lair && (lair.cleared ? "A lair, cleared" : "A lair"),
    town && town !== chart.towns[0] && (town.port ? "A port" : "A town"),
    title !== ground && ground,
    id === journey.objective && "Your objective",
    land && `Danger ${threat}, CR ${number(cr)}`,
    land && !lit && "Still dark",
    land && !reachable && "No boat lands here",
    chart.crossings.some((course) => course[0] === id || course.at(-1) === id) && "A boat sails from here",
    id === journey.party ? "The party is here" : `To the ${bearing(chart, journey.party, id)} of the party`,
  ];
  return { title, biome, cr, threat, town, lit, reachable, text: `${facts.filter(Boolean).join(". ")}.` };
}

/** @type {(chart: Chart, from: number, to: number) => string | undefined} */
function bearing({ cells }, from, to) {
  const [[x0, y0], [x1, y1]] = [cells[from].centre, cells[to].centre];
  return BEARINGS.at(Math.round((Math.atan2(y1 - y0, x1 - x0) / Math.PI) * 4));
}
