// What each kind of game asks beyond a party and its languages.

import { api } from "../api/client.js";
import { fill, h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { checkbox, choices, field } from "../ui/controls.js";
import { action, notice } from "../ui/feedback.js";

/** @import { NewCampaign, Schemas, SetupOptions } from "../api/types.js" */

/** @typedef {Pick<NewCampaign, "mode" | "name" | "seed" | "practice" | "map">} ModeRequest */

/**
 * @typedef {object} ModeForm
 * @property {string} title
 * @property {string} begin The starting button's label.
 * @property {import("../lib/dom.js").Child} fields
 * @property {() => ModeRequest | Promise<ModeRequest>} request Its part of the request for a new game.
 */

/** @type {Record<string, ((options: SetupOptions) => ModeForm) | undefined>} */
export const MODES = { campaign, skirmish, duel };

/**
 * @param {SetupOptions} options
 * @returns {ModeForm}
 */
function campaign(options) {
  const name = h("input", { autocomplete: "off", dir: "auto" });
  const seed = h("input", { type: "number", min: 0, max: 2 ** 32 - 1, placeholder: "Random" });
  const practice = tickBox("Practice mode", "No stakes: a defeat costs nothing.");
  const map = mapUpload();
  return {
    title: "New campaign",
    begin: "Leave the City of Light",
    fields: [
      practice.element,
      options.map && notice("info", `This campaign is set on ${options.map}.`),
      h(
        "details",
        h("summary", "Name, seed or your own map"),
        h("div.stack", field("Campaign name", name), field("Seed", seed, "One seed, one world."), map.element),
      ),
    ],
    request: async () => ({
      mode: { type: "campaign" },
      name: name.value.trim() || undefined,
      seed: seed.value ? seed.valueAsNumber : undefined,
      practice: practice.isTicked(),
      map: await map.id(),
    }),
  };
}

/** @returns {ModeForm} */
function skirmish() {
  let level = 1;
  const levels = [1, 3, 6, 10].map((value) => ({ value, label: `Level ${value}` }));
  return {
    title: "Quick skirmish",
    begin: "Begin the skirmish",
    fields: h(
      "div.level-choice",
      choices("Heroes and enemies", levels, level, (value) => (level = value)),
    ),
    request: () => ({ mode: { type: "quick_skirmish", level } }),
  };
}

/** @returns {ModeForm} */
function duel() {
  const special = tickBox("Special items", "A stronger attack and a better shield.", true);
  const assist = tickBox("Assist", "A gentler ruleset, for a first try or a hard deck.");
  return {
    title: "Quick duel",
    begin: "Begin the duel",
    fields: [special.element, assist.element],
    /** @returns {ModeRequest} */
    request: () => ({ mode: { type: "quick_duel", special_items: special.isTicked(), assist: assist.isTicked() } }),
  };
}

/**
 * @param {string} label
 * @param {string} hint
 */
function tickBox(label, hint, checked = false) {
  return { element: checkbox(label, { checked, onchange: () => (checked = !checked) }, hint), isTicked: () => checked };
}

/** Its `id` waits for the upload and fails with it, so that a campaign never starts on another world by mistake. */
function mapUpload() {
  /** @type {Promise<Schemas["UploadedMap"]> | null} */
  let reading = null;
  const result = h("div", { role: "status" });
  const input = h("input", { type: "file" });
  const upload = async () => {
    const [file] = input.files ?? [];
    reading = file ? api.post("/maps", { body: file }) : null;
    reset.hidden = !reading;
    if (!reading) return;
    fill(result, notice("info", "Reading the map…"));
    const map = await reading;
    fill(result, notice("good", `${map.name}: ${plural(map.cells, "cell")}. ${map.city} is the City of Light.`));
  };
  input.onchange = action(upload, result);
  const forget = () => {
    input.value = "";
    input.dispatchEvent(new Event("change"));
  };
  const reset = h(
    "div",
    { hidden: true },
    h("button.quiet.small", { type: "button", onclick: forget }, "Use a generated world"),
  );
  const hint = "From Azgaar's Fantasy Map Generator: Export, then JSON, then Full.";
  return { id: async () => (await reading)?.id, element: [field("Azgaar map", input, hint), result, reset] };
}
