import { svg } from "../lib/dom.js";

const STROKES = {
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  speaker: "M4 9.5v5h3.5l5 4v-13l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
  sword: "M20 4v4l-9 8-3-3 8-9zM6 12l6 6M9 15l-5 5",
  shield: "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6z",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  heart: "M12 20C-3 11 6 0 12 8c6-8 15 3 0 12z",
  swirl: "M12 12a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 7 7 0 0 1 14 0M3 13a9 9 0 0 0 12 7.5",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  barred: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M6.5 17.5l11-11",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  hourglass: "M7 3h10v3l-5 6 5 6v3H7v-3l5-6-5-6z",
};

/**
 * A line icon in the colour of the text. It is decoration, so words go beside it.
 * @param {keyof typeof STROKES} name
 */
export function icon(name) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: STROKES[name] }));
}
