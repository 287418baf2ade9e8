// How light falls through the glass.

/** @import { Chart } from "../../api/types.js" */
/** @typedef {number[]} Rgb */

/** The share of a pane's light that spills to its neighbour. Water carries it farther. */
const SPILL = { land: 0.2, water: 0.62 };
const SPILL_STEPS = 3;

/**
 * Each cell's brightness from 0 to 1. Only the cells that the game has lit are at 1.
 * @param {Chart} chart
 * @param {number[]} lit
 */
export function brightness({ cells }, lit) {
  const levels = new Float32Array(cells.length);
  lit.forEach((id) => (levels[id] = 1));
  for (let step = 0, edge = lit; step < SPILL_STEPS; step++) {
    edge = edge.flatMap((id) =>
      cells[id].neighbours.filter((next) => {
        const spilt = Math.fround(levels[id] * (cells[next].land ? SPILL.land : SPILL.water));
        if (spilt <= levels[next]) return false;
        levels[next] = spilt;
        return true;
      }),
    );
  }
  return levels;
}

/** @type {(hex: string) => Rgb} */
export const rgb = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** @type {(from: Rgb, to: Rgb, share: number) => Rgb} */
export const mix = (from, to, share) => from.map((value, i) => value + (to[i] - value) * share);

/** @type {(colour: Rgb, gain?: number) => string} */
export const css = (colour, gain = 1) => `rgb(${colour.map((value) => Math.round(value * gain))})`;

/** A grey tile of soft streaks, like the ripples in hand-blown glass. */
export function rippledGlass() {
  const size = 256;
  const image = new ImageData(size, size);
  const turn = (2 * Math.PI) / size;
  for (let pixel = 0; pixel < size * size; pixel++) {
    const [x, y] = [(pixel % size) * turn, Math.floor(pixel / size) * turn];
    const sway = Math.sin(2 * x + y) + 0.7 * Math.sin(3 * y - x) + 0.4 * Math.sin(5 * x - 4 * y);
    const streak = Math.sin(7 * x + 9 * y + 3 * sway) + 0.6 * Math.sin(19 * x + 23 * y + 8 * sway);
    const grey = 128 + 34 * streak + 14 * sway;
    image.data.set([grey, grey, grey, 255], pixel * 4);
  }
  const tile = new OffscreenCanvas(size, size);
  tile.getContext("2d")?.putImageData(image, 0, 0);
  return tile;
}
