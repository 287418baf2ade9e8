import { h } from "../lib/dom.js";

/** @import { Step } from "../api/types.js" */

/**
 * A rule's formula with its numbers filled in.
 * @param {Step[]} steps
 */
export function arithmetic(steps) {
  const lines = steps.map(({ label, formula, value }) =>
    h("div", h("dt", label), h("dd", `${formula} =\u00a0`, h("strong", value))),
  );
  return h("dl.arithmetic", lines);
}
