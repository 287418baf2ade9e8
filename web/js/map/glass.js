// The glass on screen. A worker paints it in sheets, and panning and zooming only move those sheets, so a frame costs
// the same however many cells the map has.

import { h } from "../lib/dom.js";
import { uiLang } from "../lib/pack.js";
import { contains } from "./chart.js";

/** @import { Chart } from "../api/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Rect } from "./chart.js" */
/** @import { Job } from "./paint/types.js" */
/** @typedef {{ canvas: HTMLCanvasElement, job: Job }} Sheet */

/** The longer side, in pixels, of the sheet of the whole map that shows wherever the sharp one has not caught up. */
const BACKDROP_PIXELS = 1400;
/** How far the sharp sheet reaches past each edge of the stage, in pixels. */
const OVERSCAN = 150;
const MOST_PIXELS = 9e6;
/** The first sheet is a coarse draft, so that a slow machine soon has something to show. */
const DRAFT_DENSITY = 0.25;

export class Glass {
  element = h("div.map-glass");
  #worker = new Worker(new URL("paint/worker.js", import.meta.url), { type: "module" });
  #chart;
  #camera;
  /** @type {Job["look"]} */
  #look = { lit: [], explored: [], danger: false, lairs: [] };
  /** @type {Sheet[]} Bottom first. A sheet stays until the next of its kind has faded in over it. */
  #sheets = [];
  /** @type {Job | null} */
  #painting = null;

  /**
   * @param {Chart} chart
   * @param {Camera} camera
   */
  constructor(chart, camera) {
    this.#chart = chart;
    this.#camera = camera;
    this.#worker.onmessage = ({ data }) => this.#hang(data);
    this.#worker.postMessage({ chart, lang: uiLang });
  }

  /** @param {Job["look"]} look */
  show(look) {
    if (JSON.stringify(look) === JSON.stringify(this.#look)) return;
    this.#look = look;
    this.follow();
  }

  /** Moves the sheets to where the camera now sees them, and orders any that is out of date. */
  follow() {
    for (const { canvas, job } of this.#sheets) {
      const [x, y] = this.#camera.toScreen([job.rect.x, job.rect.y]);
      const zoom = (this.#camera.scale * job.rect.width) / canvas.width;
      canvas.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    }
    if (this.#painting || !this.#camera.width) return;
    this.#painting = this.#nextJob();
    if (this.#painting) this.#worker.postMessage({ job: this.#painting });
    this.element.setAttribute("aria-busy", String(Boolean(this.#painting)));
  }

  destroy() {
    this.#worker.terminate();
  }

  /** @returns {Job | null} */
  #nextJob() {
    const { view, scale, width, height } = this.#camera;
    const look = this.#look;
    const [sharp, backdrop] = [true, false].map((kind) => this.#sheets.findLast(({ job }) => job.sharp === kind)?.job);
    if (!backdrop) return { sharp: false, rect: view, scale, density: DRAFT_DENSITY, look: { ...look } };
    if (sharp?.look !== look || sharp.scale !== scale || !covers(sharp.rect, view, OVERSCAN / 3 / scale)) {
      const margin = OVERSCAN / scale;
      const [across, down] = [width + 2 * OVERSCAN, height + 2 * OVERSCAN];
      const rect = { x: view.x - margin, y: view.y - margin, width: across / scale, height: down / scale };
      const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (across * down)));
      return { sharp: true, rect, scale, density, look };
    }
    if (backdrop.look === look) return null;
    const rect = { x: 0, y: 0, width: this.#chart.width, height: this.#chart.height };
    return { sharp: false, rect, scale: BACKDROP_PIXELS / Math.max(rect.width, rect.height), density: 1, look };
  }

  /** @param {ImageBitmap} bitmap */
  #hang(bitmap) {
    const job = /** @type {Job} */ (this.#painting);
    const canvas = h("canvas", { width: bitmap.width, height: bitmap.height });
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    const older = this.#sheets.filter((sheet) => sheet.job.sharp === job.sharp);
    canvas.classList.toggle("sharp", job.sharp);
    canvas.classList.toggle("kindling", job.sharp && older.at(-1)?.job.look !== job.look);
    this.#sheets.push({ canvas, job });
    this.element.append(canvas);
    Promise.allSettled(canvas.getAnimations().map((fade) => fade.finished)).then(() => {
      canvas.classList.remove("kindling");
      older.forEach((sheet) => sheet.canvas.remove());
      this.#sheets = this.#sheets.filter((sheet) => !older.includes(sheet));
    });
    this.#painting = null;
    this.follow();
  }
}

/** @type {(outer: Rect, inner: Rect, margin: number) => boolean} */
const covers = (outer, { x, y, width, height }, margin) =>
  contains(outer, [x, y], -margin) && contains(outer, [x + width, y + height], -margin);
