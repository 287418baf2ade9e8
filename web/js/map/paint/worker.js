// Paints sheets of glass off the page's thread. The first message brings the chart, and each later one a job.

import { paintSheet } from "./sheet.js";
import { survey } from "./survey.js";

/** @type {import("./survey.js").Survey} */
let surveyed;

self.onmessage = ({ data: { chart, job } }) => {
  if (chart) surveyed = survey(chart);
  if (!job) return;
  const bitmap = paintSheet(surveyed, job);
  self.postMessage(bitmap, { transfer: [bitmap] });
};
