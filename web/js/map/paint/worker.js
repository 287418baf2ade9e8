// Paints sheets of glass off the page's thread. The first message brings the chart and the page's language, and each
// later one a job. Nothing here may import the page's messages, which need a document.

import { paintSheet } from "./sheet.js";
import { survey } from "./survey.js";

/** @type {import("./survey.js").Survey} */
let surveyed;

self.onmessage = ({ data: { chart, lang, job } }) => {
  if (chart) surveyed = survey(chart, lang);
  if (!job) return;
  const bitmap = paintSheet(surveyed, job);
  self.postMessage(bitmap, { transfer: [bitmap] });
};
