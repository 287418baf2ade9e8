// The judges and scorers as options to choose among, each with what it would cost.

import { h } from "../lib/dom.js";
import { bytes } from "../lib/format.js";
import { t } from "../lib/messages.js";

/** @import { Status } from "../api/types.js" */

/** The judges that run on this machine. */
export const JUDGE_SIZES = /** @type {const} */ (["standard", "lite"]);

/**
 * What getting a model would cost.
 * @param {Status} status
 * @param {string} name
 */
export function downloadNote(status, name) {
  const model = status.models.find((candidate) => candidate.name === name);
  return !model || model.present ? t("model-present") : t("model-download-size", { size: bytes(model.download_bytes) });
}

/**
 * A judge on this machine, as one of the `choices`.
 * @param {Status} status
 * @param {(typeof JUDGE_SIZES)[number]} size
 */
export function judgeOption(status, size) {
  return engineOption(size, t(`judge-${size}`), downloadNote(status, size), t(`judge-${size}-about`));
}

/**
 * @template {string} Value
 * @param {Value} value
 * @param {string} title
 * @param {string} cost
 * @param {string} text
 */
export function engineOption(value, title, cost, text) {
  return { value, label: [h("strong", title), h("span", cost), h("small", text)] };
}
