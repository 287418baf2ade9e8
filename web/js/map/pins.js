// What lies over the glass and changes often: the party, lairs, the objective and the route.

import { fill, h, svg } from "../lib/dom.js";
import { storyLabel } from "../reading/story-text.js";
import { between, clamp, curve, outlinePath, waypoints } from "./chart.js";
import { emblem } from "./emblems.js";
import { animate } from "./motion.js";

/** @import { Chart } from "../api/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Journey, Point } from "./chart.js" */

/** Pins shrink with the panes, from this width in pixels down to a share of their size. */
const FULL_SIZE_PANE = 40;
const SMALLEST_PIN = 0.75;
const STEP_MS = 130;
const LONGEST_WALK_MS = 1400;

export class Pins {
  #hovered = svg("path.map-hovered");
  #chosen = svg("path.map-chosen");
  #route = [svg("path.map-route-lead"), svg("path.map-route")];
  #lines = svg("g", this.#hovered, this.#route, this.#chosen);
  #places = h("div");
  #party = h("div.map-pin.party", emblem("party"));
  element = h("div.map-pins", svg("svg.map-lines", this.#lines), this.#places, this.#party);
  /** @type {Map<HTMLElement, Point>} */
  #positions = new Map();
  /** @type {Point} */
  #partyAt;
  #stopWalking = () => {};
  #chart;
  #camera;

  /**
   * @param {Chart} chart
   * @param {Camera} camera
   */
  constructor(chart, camera) {
    this.#chart = chart;
    this.#camera = camera;
    this.#partyAt = camera.centre;
  }

  /** @param {Journey} journey */
  show({ lairs, objective, roads = [], party, route }) {
    const { cells } = this.#chart;
    this.#positions = new Map();
    for (const { cell, name } of roads)
      this.#positions.set(
        h("div.map-pin.objective", emblem("objective"), h("span", storyLabel(name))),
        cells[cell].centre,
      );
    if (objective != null && roads.length === 0)
      this.#positions.set(h("div.map-pin.objective", emblem("objective")), cells[objective].centre);
    for (const { cell, name, cleared } of lairs) {
      const pin = h("div.map-pin.lair", emblem(cleared ? "cleared" : "lair"), h("span", storyLabel(name)));
      this.#positions.set(pin, cells[cell].centre);
    }
    fill(this.#places, [...this.#positions.keys()]);
    const ahead = [party, ...route.slice(route.indexOf(party) + 1)];
    for (const line of this.#route) line.setAttribute("d", curve(waypoints(this.#chart, ahead)));
    this.follow();
  }

  /**
   * Moves the party through cells, from the first to the last, and keeps it in view.
   * @param {number[]} route
   */
  walk(route) {
    const points = waypoints(this.#chart, route);
    const steps = points.length - 1;
    this.#stopWalking();
    this.#stopWalking = animate(Math.min(LONGEST_WALK_MS, STEP_MS * steps + 1), (progress) => {
      const step = Math.floor(progress * steps);
      this.#partyAt = between(points[step], points[step + 1] ?? points[step], progress * steps - step);
      this.#pin(this.#party, this.#partyAt);
    });
    this.#camera.keepInView(points[steps]);
  }

  /** @param {number | null} id */
  choose(id) {
    this.#chosen.setAttribute("d", id == null ? "" : outlinePath(this.#chart, id));
  }

  /** @param {number | null} id */
  hover(id) {
    this.#hovered.setAttribute("d", id == null ? "" : outlinePath(this.#chart, id));
  }

  /** Moves everything to where the camera now sees it. */
  follow() {
    this.#lines.setAttribute("transform", `translate(${this.#camera.toScreen([0, 0])}) scale(${this.#camera.scale})`);
    const size = clamp((this.#camera.scale * this.#chart.pane_width) / FULL_SIZE_PANE, SMALLEST_PIN, 1);
    this.element.style.setProperty("--pin-size", size.toFixed(2));
    this.#positions.forEach((point, pin) => this.#pin(pin, point));
    this.#pin(this.#party, this.#partyAt);
  }

  /** @type {(pin: HTMLElement, point: Point) => void} */
  #pin(pin, point) {
    const [x, y] = this.#camera.toScreen(point);
    pin.style.translate = `${x}px ${y}px`;
  }
}
