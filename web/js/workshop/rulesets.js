// The two rulesets under comparison: their editors, and what the server's check says of each.

import { api, apiUrl } from "../api/client.js";
import { fill, h } from "../lib/dom.js";
import { ungrouped } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { field, select } from "../ui/controls.js";
import { errorNotice, notice } from "../ui/feedback.js";
import { EXAMPLES, withExample } from "./examples.js";
import { latestOnly } from "./latest.js";

/** @import { RulesProblem, StatBlock } from "../api/types.js" */

/**
 * @typedef {object} Draft
 * @property {string} letter What tells it from the other, on screen.
 * @property {string} rules The text that was last checked.
 * @property {boolean} [usable] Unset until the first check is back.
 * @property {Record<string, StatBlock>} enemies Stat blocks by name.
 */

export const defaultsLink = () =>
  h("a", { href: apiUrl("/rules/defaults"), download: "wordlight-defaults.toml" }, t("workshop-defaults-link"));

/**
 * An editor for one ruleset, whose text stays in this browser between visits, under its `slot`.
 * @param {{ slot: string, letter: string, initial: string, signal: AbortSignal, onChecked: () => void }} options
 */
export function rulesetEditor({ slot, letter, initial, signal, onChecked }) {
  /** @type {Draft} */
  const draft = { letter, rules: "", enemies: {} };
  const storageKey = `wordlight.workshop.Ruleset ${slot}`;
  const placeholder = t("ruleset-placeholder");
  const text = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off", wrap: "off", placeholder });
  const verdict = h("div.verdict", { "aria-live": "polite" });

  const check = latestOnly(signal, async (signal) => {
    const rules = text.value;
    try {
      localStorage.setItem(storageKey, rules);
      const { usable, problems, enemies } = await api.post("/workshop/check", { body: { rules }, signal });
      Object.assign(draft, { rules, usable, enemies });
      fill(verdict, describe(usable, problems, text));
    } catch (error) {
      signal.throwIfAborted();
      draft.usable = false;
      fill(verdict, errorNotice(error, check));
    }
    onChecked();
  });

  /** @param {string} rules */
  const replace = (rules) => {
    text.value = rules;
    check();
  };
  text.addEventListener("input", check);
  replace(localStorage.getItem(storageKey) ?? initial);
  const editor = field(t("ruleset-name", { letter }), text);
  return { draft, element: h("div.stack.ruleset", editor, fileControls(letter, text, replace), verdict) };
}

/**
 * @param {string} letter
 * @param {HTMLTextAreaElement} text
 * @param {(rules: string) => void} replace
 */
function fileControls(letter, text, replace) {
  const examples = select([["", t("ruleset-examples")], ...EXAMPLES], "", {
    "aria-label": t("ruleset-examples-label", { letter }),
    onchange: () => {
      if (examples.value) replace(withExample(text.value, examples.value));
      examples.value = "";
    },
  });
  const picker = h("input", {
    type: "file",
    accept: ".toml,.txt",
    hidden: true,
    onchange: async () => {
      if (picker.files?.length) replace(await picker.files[0].text());
      picker.value = "";
    },
  });
  const save = () => {
    const href = URL.createObjectURL(new Blob([text.value], { type: "application/toml" }));
    h("a", { href, download: "rules.toml" }).click();
    URL.revokeObjectURL(href);
  };
  return h(
    "div.row",
    examples,
    h(
      "button.small",
      { type: "button", "aria-label": t("ruleset-open-label", { letter }), onclick: () => picker.click() },
      t("ruleset-open"),
    ),
    h(
      "button.small",
      { type: "button", "aria-label": t("ruleset-save-label", { letter }), onclick: save },
      t("ruleset-save"),
    ),
    picker,
  );
}

/**
 * @param {boolean} usable
 * @param {RulesProblem[]} problems
 * @param {HTMLTextAreaElement} text
 */
function describe(usable, problems, text) {
  /** @param {RulesProblem[]} some */
  const list = (some) => h("ul.plain.problems", ...some.map((problem) => problemItem(problem, text)));
  if (!usable)
    return notice("error", h("strong", t("ruleset-mistakes", { mistakes: problems.length })), list(problems));
  const own = problems.filter(({ line }) => line !== null);
  const inherited = problems.filter(({ line }) => line === null);
  return [
    own.length > 0 && notice("warn", list(own)),
    inherited.length > 0
      ? h("details", h("summary", t("ruleset-gaps", { gaps: inherited.length })), list(inherited))
      : h("p.dim", t("ruleset-sound")),
  ];
}

/**
 * @param {RulesProblem} problem
 * @param {HTMLTextAreaElement} text
 */
function problemItem({ line, message, suggestion }, text) {
  const jump =
    line !== null &&
    h(
      "button.small",
      { type: "button", onclick: () => selectLine(text, line) },
      t("ruleset-line", { line: ungrouped(line) }),
    );
  const pieces = t("ruleset-problem", { problem: message, suggestion }).split("`");
  return h("li", jump, " ", ...pieces.map((piece, index) => (index % 2 ? h("code", piece) : piece)));
}

/**
 * @param {HTMLTextAreaElement} text
 * @param {number} line From 1.
 */
function selectLine(text, line) {
  const lines = text.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  text.focus();
  text.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  text.scrollTop = (text.scrollHeight * (line - 2)) / lines.length;
}
