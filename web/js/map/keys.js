// The keyboard: everything that a pointer can do on the map.

import { t } from "../lib/messages.js";
import { distance } from "./chart.js";

/** @import { Chart } from "../api/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./chart.js" */

/**
 * @typedef {object} Commands
 * @property {() => number} current The chosen cell, or else the party's.
 * @property {(cell: number) => void} choose
 * @property {() => void} activate
 * @property {() => void} findParty
 * @property {() => void} toggleDanger
 * @property {() => number[]} places The objective, lairs and towns, in the order of a tour.
 */

export const KEYS = [
  [t("key-arrows"), t("map-key-choose")],
  [t("key-enter"), t("map-key-travel")],
  [t("key-n-p"), t("map-key-tour")],
  [t("key-home"), t("map-key-party")],
  [t("key-shift-arrows"), t("map-key-pan")],
  [t("key-plus-minus-zero"), t("map-key-zoom")],
  [t("key-d"), t("map-key-danger")],
];

export const ZOOM_STEP = 1.7;
const PAN_PIXELS = 220;

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} stage
 * @param {Chart} chart
 * @param {Camera} camera
 * @param {Commands} commands
 */
export function listenToKeys(stage, chart, camera, commands) {
  /** @param {number} step */
  const tour = (step) => {
    const places = commands.places();
    const index = Math.max(places.indexOf(commands.current()), step > 0 ? -1 : 0);
    commands.choose(places[(index + step + places.length) % places.length]);
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    enter: commands.activate,
    " ": commands.activate,
    home: commands.findParty,
    d: commands.toggleDanger,
    n: () => tour(1),
    p: () => tour(-1),
    "+": () => camera.zoom(ZOOM_STEP),
    "=": () => camera.zoom(ZOOM_STEP),
    "-": () => camera.zoom(1 / ZOOM_STEP),
    0: () => camera.showAll(),
  };

  stage.addEventListener("keydown", (event) => {
    const [arrow, action] = [ARROWS[event.key], actions[event.key.toLowerCase()]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || action)) return;
    event.preventDefault();
    if (!arrow) action?.();
    else if (event.shiftKey) camera.pan([arrow[0] * PAN_PIXELS, arrow[1] * PAN_PIXELS]);
    else commands.choose(neighbourTowards(chart, commands.current(), arrow));
  });
}

/**
 * The neighbour that lies most nearly in a direction, or the cell itself at the map's edge.
 * @param {Chart} chart
 * @param {number} id
 * @param {Point} direction
 */
function neighbourTowards({ cells }, id, [dx, dy]) {
  const from = cells[id].centre;
  let [best, bestAim] = [id, 0.3];
  for (const next of cells[id].neighbours) {
    const to = cells[next].centre;
    const aim = ((to[0] - from[0]) * dx + (to[1] - from[1]) * dy) / distance(from, to);
    if (aim > bestAim) [best, bestAim] = [next, aim];
  }
  return best;
}
