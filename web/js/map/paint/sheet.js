// Paints one rectangle of the map, layer by layer.

import { contains } from "../chart.js";
import { paintCrossings, paintGlow, paintLead, paintMarks, paintPanes, paintRivers } from "./layers.js";
import { brightness } from "./light.js";
import { paintSearches } from "./searches.js";
import { paintTowns } from "./towns.js";

/** @import { Survey } from "./survey.js" */
/** @import { Job } from "./types.js" */

/** From the bottom up. Towns come last, so that nothing covers a name. */
const LAYERS = [paintPanes, paintLead, paintRivers, paintCrossings, paintMarks, paintGlow, paintSearches, paintTowns];

/**
 * @param {Survey} survey
 * @param {Job} job
 */
export function paintSheet(survey, job) {
  const { chart, radii, pane } = survey;
  const { rect, scale, density } = job;
  const canvas = new OffscreenCanvas(
    Math.round(rect.width * scale * density),
    Math.round(rect.height * scale * density),
  );
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  const zoom = canvas.width / rect.width;
  pen.setTransform(zoom, 0, 0, zoom, -rect.x * zoom, -rect.y * zoom);
  pen.lineJoin = pen.lineCap = "round";

  const visible = [...chart.cells.keys()].filter((id) => contains(rect, chart.cells[id].centre, radii[id] + pane));
  const sheet = { ...survey, ...job, pen, visible, light: brightness(chart, job.look.lit), pixels: pane * scale };
  for (const layer of LAYERS) {
    pen.save();
    layer(sheet);
    pen.restore();
  }
  return canvas.transferToImageBitmap();
}
