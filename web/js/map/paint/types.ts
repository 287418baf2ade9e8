import type { Rect } from "../chart.js";
import type { Survey } from "./survey.js";

/** An order for one sheet of glass. */
export interface Job {
  /** The part of the map to paint. */
  rect: Rect;
  /** CSS pixels to a map unit. */
  scale: number;
  /** Canvas pixels to a CSS pixel. */
  density: number;
  /** Whether it is shown at its own scale, and so can carry lettering. */
  sharp: boolean;
  look: { lit: number[]; explored: number[]; lairs: number[]; danger: boolean };
}

/** A sheet being painted. */
export interface Sheet extends Survey, Job {
  /** Draws in map units. */
  pen: OffscreenCanvasRenderingContext2D;
  /** The cells that touch the sheet. */
  visible: number[];
  /** Every cell's brightness. */
  light: Float32Array;
  /** A pane's width in CSS pixels. */
  pixels: number;
}
