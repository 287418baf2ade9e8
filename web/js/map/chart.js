// The map's geometry. Shared by the page and the painter, so it touches no DOM.

/** @import { Chart, Lair, Threat } from "../api/types.js" */

/** @typedef {[number, number]} Point */
/** @typedef {{ x: number, y: number, width: number, height: number }} Rect */

/**
 * What changes in play.
 * @typedef {object} Journey
 * @property {number[]} lit
 * @property {number[]} explored
 * @property {number} party
 * @property {Lair[]} lairs
 * @property {number | null} objective
 * @property {{ cell: number, name: string }[]} [roads] The places that a fork leads to. The objective is one of them.
 * @property {number[]} route The way that the party is to go, or has just gone.
 */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @type {(rect: Rect, point: Point, margin?: number) => boolean} */
export const contains = ({ x, y, width, height }, [px, py], margin = 0) =>
  px >= x - margin && px <= x + width + margin && py >= y - margin && py <= y + height + margin;

/**
 * The cell under a point, or the nearest if the point is off the glass.
 * @param {Chart} chart
 * @param {Point} point
 */
export function cellAt({ cells, corners }, point) {
  let [nearest, least] = [0, Infinity];
  cells.forEach(({ centre }, id) => {
    const squared = (centre[0] - point[0]) ** 2 + (centre[1] - point[1]) ** 2;
    if (squared < least) [nearest, least] = [id, squared];
  });
  /** @param {number} id */
  const holdsPoint = (id) =>
    encloses(
      cells[id].outline.map((i) => corners[i]),
      point,
    );
  return cells[nearest].neighbours.find(holdsPoint) ?? nearest;
}

/**
 * Whether a ray from the point crosses the outline an odd number of times.
 * @param {Point[]} outline
 * @param {Point} point
 */
function encloses(outline, [x, y]) {
  const crossed = outline.filter(([x0, y0], i) => {
    const [x1, y1] = outline[(i + 1) % outline.length];
    return y0 > y !== y1 > y && x < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0);
  });
  return crossed.length % 2 === 1;
}

/** @type {(chart: Chart, id: number) => string} */
export const outlinePath = ({ cells, corners }, id) => `M${cells[id].outline.map((i) => corners[i]).join(" ")}Z`;

/**
 * A smooth SVG path from the first point to the last.
 * @param {Point[]} points
 */
export function curve(points) {
  const bends = points.map((point, i) => `Q${point} ${between(point, points[i + 1] ?? point, 0.5)}`);
  return points.length > 1 ? `M${points[0]}${bends.join("")}` : "";
}

/**
 * The points along a route, with the water of each crossing filled in so that it sails round the land.
 * @param {Chart} chart
 * @param {number[]} route
 */
export function waypoints({ cells, crossings }, route) {
  const courses = crossings.flatMap((course) => [course, course.toReversed()]);
  const ids = route.flatMap((id, i) => {
    const course = courses.find((way) => way[0] === route[i - 1] && way.at(-1) === id);
    return course?.slice(1) ?? id;
  });
  return ids.map((id) => cells[id].centre);
}

const THREAT_COLOURS = ["#f4f1de", "#5fc4b4", "#b5d56a", "#f2b94b", "#ea6f3a", "#bd2a4e"];

/**
 * The threat levels that occur on land, from least to greatest.
 * @param {Chart} chart
 */
export function threatBands({ cells }) {
  /** @type {Map<Threat, { threat: Threat, highest: number }>} */
  const bands = new Map();
  for (const { land, threat, cr } of cells) {
    if (land && cr > (bands.get(threat)?.highest ?? -1)) bands.set(threat, { threat, highest: cr });
  }
  return [...bands.values()]
    .sort((a, b) => a.highest - b.highest)
    .map((band, rank) => ({ ...band, colour: THREAT_COLOURS[Math.min(rank, THREAT_COLOURS.length - 1)] }));
}
