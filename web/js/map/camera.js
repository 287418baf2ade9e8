import { between, clamp, contains } from "./chart.js";
import { animate, easeOut } from "./motion.js";

/** @import { Chart } from "../api/types.js" */
/** @import { Point, Rect } from "./chart.js" */

/** A pane's width on screen, in pixels. */
const PANE_AT_START = 52;
const PANE_AT_CLOSEST = 170;
const GLIDE_MS = 450;
/** How near the edge, in pixels, a point may come before the camera follows it. */
const EDGE = 64;

/** Which part of the map is on screen. Screen points are pixels from the stage's top left. */
export class Camera {
  width = 0;
  height = 0;
  /** @type {Point} */
  centre;
  /** Pixels to a map unit. */
  scale;
  #chart;

  #onMove;
  #stop = () => {};

  /**
   * @param {Chart} chart
   * @param {() => void} onMove
   */
  constructor(chart, onMove) {
    this.#chart = chart;

    this.#onMove = onMove;
    this.centre = chart.cells[chart.towns[0].cell].centre;
    this.scale = PANE_AT_START / chart.pane_width;
  }

  /** @returns {Rect} */
  get view() {
    const [x, y] = this.toMap([0, 0]);
    return { x, y, width: this.width / this.scale, height: this.height / this.scale };
  }

  /** @type {(point: Point) => Point} */
  toScreen = ([x, y]) => [
    (x - this.centre[0]) * this.scale + this.width / 2,
    (y - this.centre[1]) * this.scale + this.height / 2,
  ];

  /** @type {(point: Point) => Point} */
  toMap = ([x, y]) => [
    (x - this.width / 2) / this.scale + this.centre[0],
    (y - this.height / 2) / this.scale + this.centre[1],
  ];

  /** @param {{ width: number, height: number }} size */
  resize({ width, height }) {
    [this.width, this.height] = [width, height];
    this.#place(this.centre, this.scale);
  }

  /**
   * Moves at once, so that what was under one screen point is under another, and zooms by `factor`.
   * @param {Point} from
   * @param {Point} to
   */
  drag(from, to, factor = 1) {
    this.#stop();
    const [x, y] = this.toMap(from);
    const scale = this.#allowed(this.scale * factor);
    this.#place([x - (to[0] - this.width / 2) / scale, y - (to[1] - this.height / 2) / scale], scale);
  }

  /** @param {Point} centre */
  glide(centre, scale = this.scale) {
    this.#stop();
    const [start, startScale, factor] = [this.centre, this.scale, this.#allowed(scale) / this.scale];
    this.#stop = animate(GLIDE_MS, (progress) => {
      const eased = easeOut(progress);
      this.#place(between(start, centre, eased), startScale * factor ** eased);
    });
  }

  /** @param {Point} pixels */
  pan([x, y]) {
    this.glide(this.toMap([this.width / 2 + x, this.height / 2 + y]));
  }

  /** @param {number} factor */
  zoom(factor) {
    this.glide(this.centre, this.scale * factor);
  }

  /** @param {Point} centre */
  closeIn(centre) {
    this.glide(centre, Math.max(this.scale, PANE_AT_START / this.#chart.pane_width));
  }

  showAll() {
    this.glide([this.#chart.width / 2, this.#chart.height / 2], 0);
  }

  /** @param {Point} point */
  keepInView(point) {
    if (!contains(this.view, point, -EDGE / this.scale)) this.glide(point);
  }

  /** @param {number} scale */
  #allowed(scale) {
    const whole = 0.96 * Math.min(this.width / this.#chart.width, this.height / this.#chart.height);
    // Before the stage has a size, there is no whole to show.
    return Math.max(whole, Math.min(scale, PANE_AT_CLOSEST / this.#chart.pane_width)) || this.scale;
  }

  /** @type {(centre: Point, scale: number) => void} */
  #place(centre, scale) {
    this.scale = this.#allowed(scale);
    /** @type {(at: number, screen: number, side: number) => number} */
    const onMap = (at, screen, side) => {
      const inset = Math.min((screen / 2 - EDGE) / this.scale, side / 2);
      return clamp(at, inset, side - inset);
    };
    this.centre = [onMap(centre[0], this.width, this.#chart.width), onMap(centre[1], this.height, this.#chart.height)];
    this.#onMove();
  }
}
