// The marks on the places that the party has searched.

import { clamp } from "../chart.js";
import { SHAPES } from "../shapes.js";
import { LEAD } from "./layers.js";

/** @param {import("./types.js").Sheet} sheet */
export function paintSearches({ pen, chart, scale, pixels, sharp, look }) {
  if (!sharp) return;
  const [[shape, colour]] = SHAPES.searched;
  const mark = new Path2D(shape);
  const size = clamp(pixels * 0.6, 18, 24) / 40 / scale;
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colour, LEAD, 2];
  for (const cell of look.explored) {
    pen.save();
    const [x, y] = chart.cells[cell].centre;
    pen.translate(x, y);
    pen.scale(size, size);
    pen.fill(mark);
    pen.stroke(mark);
    pen.restore();
  }
}
