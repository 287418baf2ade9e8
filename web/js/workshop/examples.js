// Small changes to the rules, for a designer to start from.

import { t } from "../lib/messages.js";

/** @type {[toml: string, title: string][]} Each is one table. */
export const EXAMPLES = [
  ["[duel]\nboss_hp = 500\n", t("ruleset-example-boss")],
  ["[strike]\nnew_word_bonus = 0.2\n", t("ruleset-example-words")],
  ["[cells]\nmax_cr = 30\n", t("ruleset-example-world")],
  [
    '[enemies."Frost Troll"]\ncr = 4\ncategory = "nature"\nbiomes = ["tundra", "mountains"]\n',
    t("ruleset-example-enemy"),
  ],
];

/** What a first visit compares with the defaults. */
export const FIRST_CHANGES = `${EXAMPLES[0][0]}\n${EXAMPLES[1][0]}`;

/**
 * The rules with an example's keys set. TOML allows a table or a key only once, so those already there are reused.
 * @param {string} rules
 * @param {string} example
 */
export function withExample(rules, example) {
  const [header, ...entries] = example.trim().split("\n");
  const lines = rules.split("\n");
  const start = lines.findIndex((line) => bare(line) === bare(header));
  if (start < 0) return `${rules.trim()}\n\n${example}`.trimStart();
  for (const entry of entries.toReversed()) {
    const found = lines.findIndex((line, at) => at > start && (isHeader(line) || keyOf(line) === keyOf(entry)));
    if (found < 0 || isHeader(lines[found])) lines.splice(start + 1, 0, entry);
    else lines.splice(found, lengthOfEntry(lines, found), entry);
  }
  return lines.join("\n");
}

/** @param {string} line */
const bare = (line) => line.replace(/#.*|[\s"']/g, "");

/** @param {string} line */
const isHeader = (line) => bare(line).startsWith("[");

/** @param {string} line */
const keyOf = (line) => bare(line).split("=")[0];

/**
 * A list may run over several lines.
 * @param {string[]} lines
 * @param {number} start
 */
function lengthOfEntry(lines, start) {
  if (!bare(lines[start]).includes("[")) return 1;
  return Math.max(1, lines.slice(start).findIndex((line) => bare(line).endsWith("]")) + 1);
}
