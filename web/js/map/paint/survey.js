// What the painter works out once about a chart.

import { curve, distance, threatBands } from "../chart.js";
import { rippledGlass } from "./light.js";

/** @import { Chart, Pane } from "../../api/types.js" */
/** @typedef {ReturnType<typeof survey>} Survey */

/**
 * @param {Chart} chart
 * @param {string} lang The language that figures are written in.
 */
export function survey(chart, lang) {
  const { cells, corners } = chart;

  return {
    chart,
    pane: chart.pane_width,
    radii: cells.map(({ centre, outline }) => Math.max(1, ...outline.map((i) => distance(centre, corners[i])))),
    marks: new Map(chart.legend.map(({ biome, mark }) => [biome, new Path2D(mark)])),
    threatColours: new Map(threatBands(chart).map(({ threat, colour }) => [threat, colour])),
    settled: new Set(chart.towns.map(({ cell }) => cell)),
    rivers: new Path2D(chart.rivers.map(curve).join("")),
    crossings: new Path2D(chart.crossings.map((ids) => curve(ids.map((id) => cells[id].centre))).join("")),
    coast: borders(chart, (pane, next) => pane.land && !next.land),
    contours: borders(chart, (pane, next) => pane.land && next.land && pane.threat < next.threat),
    figures: new Intl.NumberFormat(lang, { maximumFractionDigits: 1 }),
    ripples: rippledGlass(),
  };
}

/**
 * For each cell, the edges that it shares with the neighbours that `divides` picks, as pairs of corners.
 * @param {Chart} chart
 * @param {(pane: Pane, next: Pane) => boolean} divides
 */
function borders({ cells }, divides) {
  return cells.map((pane) =>
    pane.neighbours
      .filter((id) => divides(pane, cells[id]))
      .map((id) => pane.outline.filter((corner) => cells[id].outline.includes(corner))),
  );
}
