// The Workshop: change a rule, and see what it does beside another ruleset.

import { fill, h } from "../lib/dom.js";
import { rich, t } from "../lib/messages.js";
import { choices, panel } from "../ui/controls.js";
import { bench } from "../workshop/bench.js";
import * as calculators from "../workshop/calculators.js";
import { FIRST_CHANGES } from "../workshop/examples.js";
import { dangerPlot, duelPlot } from "../workshop/plots.js";
import { defaultsLink, rulesetEditor } from "../workshop/rulesets.js";

const TOOLS = [
  { label: t("tool-strike"), make: calculators.strikeCalculator },
  { label: t("tool-duel"), make: calculators.duelCalculator },
  { label: t("tool-encounter"), make: calculators.encounterCalculator },
  { label: t("tool-group"), make: calculators.groupBuilder },
  { label: t("tool-boss"), make: calculators.bossCalculator },
  { label: t("tool-duel-odds"), make: duelPlot },
  { label: t("tool-danger"), make: dangerPlot },
];

/** @param {{ signal: AbortSignal }} visit */
export default async function workshop({ signal }) {
  let chosen = 0;
  const onChecked = () => benches[chosen].refresh();
  const editors = [
    rulesetEditor({ slot: "A", letter: t("ruleset-letter-a"), initial: "", signal, onChecked }),
    rulesetEditor({ slot: "B", letter: t("ruleset-letter-b"), initial: FIRST_CHANGES, signal, onChecked }),
  ];
  const drafts = editors.map((editor) => editor.draft);
  const benches = TOOLS.map(({ make }) => bench(make(), drafts, signal));
  const stage = h("div", benches[chosen].element);

  const options = TOOLS.map(({ label }, value) => ({ value, label }));
  const toolChoice = choices(t("workshop-tool"), options, chosen, (index) => {
    chosen = index;
    fill(stage, benches[chosen].element);
    benches[chosen].refresh();
  });
  const advice = h(
    "p.dim",
    rich("workshop-advice", { link: defaultsLink(), command: h("code", "wordlight play --rules rules.toml") }),
  );
  return h(
    "div.page.workshop",
    h("h1", t("workshop-heading")),
    panel(t("workshop-rulesets"), advice, h("div.grid", ...editors.map((editor) => editor.element))),
    panel(t("workshop-results"), toolChoice, stage),
  );
}
