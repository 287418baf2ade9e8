import { svg } from "../lib/dom.js";
import { SHAPES } from "./shapes.js";

/** @param {keyof typeof SHAPES} name */
export function emblem(name) {
  const panes = SHAPES[name].map(([d, fill]) => svg("path", { d, fill }));
  return svg("svg.map-emblem", { viewBox: "-22 -22 44 44", "aria-hidden": true }, panes);
}
