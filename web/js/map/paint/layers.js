// The layers of the window: glass, lead, rivers, painted marks, and the glow over them all.

import { clamp, outlinePath } from "../chart.js";
import { css, mix, rgb } from "./light.js";

/** @import { Sheet } from "./types.js" */

export const LEAD = "#07050e";
const UNLIT = { land: [31, 28, 52], water: [8, 11, 30] };
const SUNLIGHT = [255, 250, 228];
/** The width of a pane on screen, in pixels, from which each detail is worth painting. */
const SHOWN_FROM = { lead: 5, shading: 11, marks: 17, figures: 36 };

/** @param {Sheet} sheet */
export function paintPanes(sheet) {
  const { pen, rect, chart, visible, light, radii, pixels } = sheet;
  pen.fillStyle = LEAD;
  pen.fillRect(rect.x, rect.y, rect.width, rect.height);
  // An imported map has no cells in its open ocean.
  pen.fillStyle = css(UNLIT.water, 1.15);
  pen.fillRect(0, 0, chart.width, chart.height);
  for (const id of visible) {
    const colour = colourOf(sheet, id);
    pen.fillStyle = css(colour);
    if (pixels >= SHOWN_FROM.shading) {
      const [[x, y], radius] = [chart.cells[id].centre, radii[id]];
      const shading = pen.createRadialGradient(x - radius / 5, y - radius / 4, 0, x, y, radius * 1.05);
      shading.addColorStop(0, css(mix(colour, SUNLIGHT, 0.02 + 0.26 * light[id] ** 2), 1.12));
      shading.addColorStop(0.5, css(colour));
      shading.addColorStop(1, css(colour, 0.5));
      pen.fillStyle = shading;
    }
    trace(sheet, chart.cells[id].outline);
    pen.fill();
  }
  paintRipples(sheet);
}

/** @type {(sheet: Sheet, id: number) => number[]} */
function colourOf({ chart, light, look, threatColours }, id) {
  const { land, colour, threat } = chart.cells[id];
  const danger = look.danger && land && threatColours.get(threat);
  const tint = danger ? mix(rgb(danger), rgb(colour), 0.08) : rgb(colour);
  const least = danger ? 0.5 : land ? 0.12 : 0.1;
  return mix(land ? UNLIT.land : UNLIT.water, tint, least + (1 - least) * light[id]);
}

/** @param {Sheet} sheet */
function paintRipples({ pen, rect, ripples, pane, pixels }) {
  const pattern = pen.createPattern(ripples, "repeat");
  if (!pattern || pixels < SHOWN_FROM.marks) return;
  pattern.setTransform(new DOMMatrix().scale((6 * pane) / ripples.width));
  pen.globalCompositeOperation = "overlay";
  pen.globalAlpha = 0.3;
  pen.fillStyle = pattern;
  pen.fillRect(rect.x, rect.y, rect.width, rect.height);
}

/** @param {Sheet} sheet */
export function paintLead(sheet) {
  const { pen, chart, visible, pane, pixels, scale, coast, contours, look } = sheet;
  /** @type {(lines: (id: number) => number[][], colour: string, width: number) => void} */
  const stroke = (lines, colour, width) => {
    [pen.strokeStyle, pen.lineWidth] = [colour, width];
    for (const line of visible.flatMap(lines)) {
      trace(sheet, line);
      pen.stroke();
    }
  };
  const came = Math.min(0.075 * pane, 7 / scale);
  if (pixels >= SHOWN_FROM.lead) stroke((id) => [chart.cells[id].outline], LEAD, came);
  stroke((id) => coast[id], LEAD, Math.max(2 * came, 1.5 / scale));
  stroke((id) => coast[id], "#9c8a62", Math.max(0.42 * came, 0.7 / scale));
  if (look.danger) stroke((id) => contours[id], "#fffaf0", Math.max(0.5 * came, 1.2 / scale));
  pen.strokeStyle = "#6b5d42";
  pen.lineWidth = 3 / scale;
  pen.strokeRect(0, 0, chart.width, chart.height);
}

/**
 * Rivers are faint in the dark, and painted again, bright, where they cross lit glass.
 * @param {Sheet} sheet
 */
export function paintRivers({ pen, chart, visible, light, rivers, pane, look }) {
  if (look.danger) return;
  /** @type {(bank: string, water: string) => void} */
  const paint = (bank, water) => {
    [pen.strokeStyle, pen.lineWidth] = [bank, 0.15 * pane];
    pen.stroke(rivers);
    [pen.strokeStyle, pen.lineWidth] = [water, 0.085 * pane];
    pen.stroke(rivers);
  };
  paint(`${LEAD}70`, "#223a68");
  const lit = visible.filter((id) => light[id] === 1);
  pen.clip(new Path2D(lit.map((id) => outlinePath(chart, id)).join("")));
  paint(`${LEAD}90`, "#58aef0");
}

/** @param {Sheet} sheet */
export function paintCrossings({ pen, crossings, pane, scale }) {
  const dot = clamp(0.08 * pane, 2 / scale, 5 / scale);
  [pen.strokeStyle, pen.lineWidth] = ["#cfe3ffc0", dot];
  pen.setLineDash([0, 2.6 * dot]);
  pen.stroke(crossings);
}

/**
 * Each biome's mark, or under the danger overlay each pane's CR, so that neither rests on colour.
 * @param {Sheet} sheet
 */
export function paintMarks({ pen, chart, visible, light, marks, figures, settled, pane, pixels, radii, look }) {
  if (pixels < (look.danger ? SHOWN_FROM.figures : SHOWN_FROM.marks)) return;
  const base = pen.getTransform();
  pen.font = "600 13px system-ui, sans-serif";
  [pen.textAlign, pen.textBaseline, pen.lineWidth] = ["center", "middle", 1.7];
  for (const id of visible.filter((id) => chart.cells[id].land && !settled.has(id))) {
    const { centre, biome, cr } = chart.cells[id];
    pen.setTransform(base.translate(...centre).scale(Math.min(0.025 * pane, 0.042 * radii[id])));
    if (look.danger) {
      pen.fillStyle = light[id] === 1 ? LEAD : "#fffaf0d0";
      pen.fillText(figures.format(cr), 0, 1);
    } else {
      pen.strokeStyle = light[id] === 1 ? "#140c1cb8" : "#d8d0ff24";
      pen.stroke(/** @type {Path2D} */ (marks.get(biome)));
    }
  }
}

/**
 * Light bleeds over the lead: the lit panes, painted tiny and stretched back, make a cheap blur.
 * @param {Sheet} sheet
 */
export function paintGlow({ pen, rect, chart, visible, light, pane, scale }) {
  const shrink = Math.min(2.5 / pane, scale / 6);
  const small = new OffscreenCanvas(Math.ceil(rect.width * shrink), Math.ceil(rect.height * shrink));
  const dab = /** @type {OffscreenCanvasRenderingContext2D} */ (small.getContext("2d"));
  const reach = 2.2 * pane * shrink;
  for (const id of visible.filter((id) => light[id] === 1)) {
    const { centre, colour } = chart.cells[id];
    const [x, y] = [(centre[0] - rect.x) * shrink, (centre[1] - rect.y) * shrink];
    const halo = dab.createRadialGradient(x, y, 0, x, y, reach);
    halo.addColorStop(0, `${colour}70`);
    halo.addColorStop(1, `${colour}00`);
    dab.fillStyle = halo;
    dab.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  }
  pen.globalCompositeOperation = "screen";
  pen.globalAlpha = 0.26;
  pen.drawImage(small, rect.x, rect.y, small.width / shrink, small.height / shrink);
}

/** @type {(sheet: Sheet, corners: number[]) => void} */
function trace({ pen, chart }, corners) {
  pen.beginPath();
  for (const corner of corners) pen.lineTo(...chart.corners[corner]);
  pen.closePath();
}
