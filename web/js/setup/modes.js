// What each kind of game asks beyond a party and its languages.

import { api } from "../api/client.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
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
  const seed = h("input", { type: "number", min: 0, max: 2 ** 32 - 1, placeholder: t("setup-seed-random") });
  const practice = tickBox(t("setup-practice"), t("setup-practice-hint"));
  const map = mapUpload();
  return {
    title: t("mode-campaign"),
    begin: t("setup-begin-campaign"),
    fields: [
      practice.element,
      options.map && notice("info", t("setup-set-on-map", { map: options.map })),
      h(
        "details",
        h("summary", t("setup-more")),
        h("div.stack", field(t("setup-name"), name), field(t("setup-seed"), seed, t("setup-seed-hint")), map.element),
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
  const levels = [1, 3, 6, 10].map((value) => ({ value, label: t("hero-level", { level: value }) }));
  return {
    title: t("mode-quick-skirmish"),
    begin: t("setup-begin-skirmish"),
    fields: h(
      "div.level-choice",
      choices(t("setup-level"), levels, level, (value) => (level = value)),
    ),
    request: () => ({ mode: { type: "quick_skirmish", level } }),
  };
}

/** @returns {ModeForm} */
function duel() {
  const special = tickBox(t("setup-special-items"), t("setup-special-items-hint"), true);
  const assist = tickBox(t("setup-assist"), t("setup-assist-hint"));
  return {
    title: t("mode-quick-duel"),
    begin: t("setup-begin-duel"),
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
    fill(result, notice("info", t("setup-map-reading")));
    const map = await reading;
    fill(result, notice("good", t("setup-map-read", { map: map.name, cells: map.cells, city: map.city })));
  };
  input.onchange = action(upload, result);
  const forget = () => {
    input.value = "";
    input.dispatchEvent(new Event("change"));
  };
  const reset = h(
    "div",
    { hidden: true },
    h("button.quiet.small", { type: "button", onclick: forget }, t("setup-map-reset")),
  );
  const hint = t("setup-map-hint");
  return { id: async () => (await reading)?.id, element: [field(t("setup-map"), input, hint), result, reset] };
}
