// Towns and their names. The largest come first, and one that would crowd an earlier one waits for a closer zoom.

import { clamp, contains } from "../chart.js";
import { SHAPES } from "../shapes.js";
import { LEAD } from "./layers.js";

/** @import { Town } from "../../api/types.js" */
/** @import { Rect } from "../chart.js" */
/** @import { Sheet } from "./types.js" */

const SERIF = `"Iowan Old Style", "Palatino Linotype", Palatino, "Noto Serif", Georgia, serif`;
/** The room that the page needs for a lair's pin and name, in pixels. */
const LAIR_ROOM = { width: 110, height: 64 };

/** @param {Sheet} sheet */
export function paintTowns(sheet) {
  const { pen, chart, rect, scale, sharp, look } = sheet;
  if (!sharp) return;
  // From here on, units are CSS pixels, so that towns keep their size at any zoom.
  pen.scale(1 / scale, 1 / scale);
  [pen.textAlign, pen.textBaseline] = ["center", "top"];
  const taken = look.lairs.map((id) => {
    const [x, y] = chart.cells[id].centre;
    return { x: x * scale - LAIR_ROOM.width / 2, y: y * scale - LAIR_ROOM.height / 3, ...LAIR_ROOM };
  });
  /** @param {Rect} box */
  const claim = (box) => !taken.some((other) => overlap(box, other)) && taken.push(box) > 0;
  const towns = chart.towns.filter(({ cell }) => contains(rect, chart.cells[cell].centre));
  towns.forEach((town) => paintTown(sheet, town, claim));
}

/** @type {(sheet: Sheet, town: Town, claim: (box: Rect) => boolean) => void} */
function paintTown({ pen, chart, scale, pixels, light }, town, claim) {
  const [x, y] = chart.cells[town.cell].centre.map((at) => at * scale);
  const [isCity, lit] = [town === chart.towns[0], light[town.cell] === 1];
  const size = isCity ? clamp(pixels * 1.05, 30, 90) : clamp(pixels * 0.6, 13, 56);
  const letters = isCity ? 17 : 13;
  pen.font = `${lit || isCity ? 700 : 500} ${letters}px ${SERIF}`;
  const width = pen.measureText(town.name).width + 14;
  const named = claim({ x: x - width / 2, y: y - size / 2, width, height: size + letters + 6 }) || isCity;
  // An unnamed town is worth showing only where its own pane can be made out.
  if (!named && (pixels < size || !claim({ x: x - size / 2, y: y - size / 2, width: size, height: size }))) return;

  pen.save();
  pen.translate(x, y);
  if (isCity) paintHalo(pen, size * 1.7);
  if (named) {
    [pen.strokeStyle, pen.lineWidth, pen.fillStyle] = [LEAD, 4.5, lit || isCity ? "#fff6dc" : "#b4abcc"];
    pen.strokeText(town.name, 0, size / 2);
    pen.fillText(town.name, 0, size / 2);
  }
  pen.scale(size / 40, size / 40);
  [pen.strokeStyle, pen.lineWidth] = [LEAD, isCity ? 1.6 : 2.6];
  for (const [shape, colour] of SHAPES[isCity ? "city" : town.port ? "port" : "town"]) {
    const path = new Path2D(shape);
    pen.fillStyle = lit || isCity ? colour : "#857ca3";
    pen.fill(path);
    pen.stroke(path);
  }
  pen.restore();
}

/** @type {(pen: Sheet["pen"], radius: number) => void} */
function paintHalo(pen, radius) {
  const halo = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  halo.addColorStop(0, "#fff3c4d0");
  halo.addColorStop(0.4, "#ffe08a50");
  halo.addColorStop(1, "#ffd35c00");
  pen.fillStyle = halo;
  pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

/** @type {(a: Rect, b: Rect) => boolean} */
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
