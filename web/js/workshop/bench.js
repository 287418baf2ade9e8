// Runs one tool under each ruleset, and sets the results side by side.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { errorNotice, notice } from "../ui/feedback.js";
import { latestOnly } from "./latest.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Draft } from "./rulesets.js" */

/**
 * @typedef {object} Tool
 * @property {string} about
 * @property {HTMLElement[]} controls
 * @property {(drafts: Draft[]) => void} [adapt] Fits the controls to the rulesets.
 * @property {(draft: Draft, signal: AbortSignal, shared: Record<string, number>) => Promise<() => Child>} work Asks the
 *   server, and gives what draws the answer. Drawing waits for both sides, so they can agree a scale in `shared`.
 */

/**
 * @param {Tool} tool
 * @param {Draft[]} drafts
 * @param {AbortSignal} visit
 */
export function bench(tool, drafts, visit) {
  const form = h("form.inputs", { onsubmit: (/** @type {Event} */ event) => event.preventDefault() }, tool.controls);
  const results = h("div.grid.results", h("p.dim", t("workshop-working")));

  const run = latestOnly(visit, async (signal) => {
    const [shared, fault] = [{}, faultIn(form)];
    /** @type {(() => Child)[]} */
    const drawings = [];
    for (const draft of drafts) {
      if (fault) drawings.push(() => notice("warn", fault));
      else if (!draft.usable) drawings.push(() => notice("warn", t("ruleset-mend", { letter: draft.letter })));
      else drawings.push(await tool.work(draft, signal, shared).catch((error) => () => errorNotice(error)));
    }
    signal.throwIfAborted();
    const sides = drafts.map(({ letter }, index) => {
      const name = t("ruleset-name", { letter });
      return h("section.stack", { "aria-label": name }, h("h3", name), drawings[index]());
    });
    markDifferences(sides);
    fill(results, sides);
    results.ariaBusy = null;
  });
  const update = () => {
    results.ariaBusy = "true";
    if (drafts.every((draft) => draft.usable !== undefined)) run();
  };
  form.addEventListener("input", update);

  return {
    element: h("div.stack", h("p.dim", tool.about), form, results),
    refresh() {
      if (drafts.some((draft) => draft.usable)) tool.adapt?.(drafts);
      update();
    },
  };
}

/** @param {HTMLFormElement} form */
function faultIn(form) {
  const input = /** @type {HTMLInputElement | null} */ (form.querySelector("input:invalid"));
  if (!input) return null;
  const label = input.labels?.[0]?.textContent ?? "";
  return t("workshop-bad-input", { label, problem: input.validationMessage, hint: input.title });
}

/**
 * Marks each line of arithmetic on the second side that the first side does not have.
 * @param {HTMLElement[]} sides
 */
function markDifferences(sides) {
  const [first, second] = sides.map((side) => [...side.querySelectorAll(".arithmetic > div")]);
  const known = new Set(first.map((line) => line.textContent));
  for (const line of second.filter((line) => known.size > 0 && !known.has(line.textContent))) {
    line.querySelector("dd")?.append(" ", h("span.tag.amber", t("workshop-differs")));
  }
}
