// The Workshop: change a rule, and see what it does beside another ruleset.

import { fill, h } from "../lib/dom.js";
import { choices, panel } from "../ui/controls.js";
import { bench } from "../workshop/bench.js";
import * as calculators from "../workshop/calculators.js";
import { dangerPlot, duelPlot } from "../workshop/plots.js";
import { FIRST_CHANGES, defaultsLink, rulesetEditor } from "../workshop/rulesets.js";

const TOOLS = [
  { label: "Strike", make: calculators.strikeCalculator },
  { label: "Duel", make: calculators.duelCalculator },
  { label: "Encounter", make: calculators.encounterCalculator },
  { label: "Group builder", make: calculators.groupBuilder },
  { label: "Boss", make: calculators.bossCalculator },
  { label: "Duel odds", make: duelPlot },
  { label: "Danger", make: dangerPlot },
];

/** @param {{ signal: AbortSignal }} visit */
export default async function workshop({ signal }) {
  let chosen = 0;
  const onChecked = () => benches[chosen].refresh();
  const editors = [
    rulesetEditor({ name: "Ruleset A", initial: "", signal, onChecked }),
    rulesetEditor({ name: "Ruleset B", initial: FIRST_CHANGES, signal, onChecked }),
  ];
  const drafts = editors.map((editor) => editor.draft);
  const benches = TOOLS.map(({ make }) => bench(make(), drafts, signal));
  const stage = h("div", benches[chosen].element);

  const options = TOOLS.map(({ label }, value) => ({ value, label }));
  const toolChoice = choices("Tool", options, chosen, (index) => {
    chosen = index;
    fill(stage, benches[chosen].element);
    benches[chosen].refresh();
  });
  const advice = h(
    "p.dim",
    "Write only what differs from the defaults, as TOML. ",
    defaultsLink(),
    " to see every rule. To play by yours, save them and run ",
    h("code", "wordlight play --rules rules.toml"),
    ".",
  );
  return h(
    "div.page.workshop",
    h("h1", "Workshop"),
    panel("Two rulesets", advice, h("div.grid", ...editors.map((editor) => editor.element))),
    panel("Side by side", toolChoice, stage),
  );
}
