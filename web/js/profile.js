// Who is playing. Progress belongs to a learner, and several can share a machine.

import { api } from "./api/client.js";
import { h } from "./lib/dom.js";
import { rich, t } from "./lib/messages.js";
import { preference, setPreference } from "./lib/preferences.js";
import { navigate } from "./lib/router.js";
import { field } from "./ui/controls.js";
import { action, confirmed, openDialog } from "./ui/feedback.js";

/** @import { Profile } from "./api/types.js" */

/** The current learner's id. */
export async function currentProfile() {
  return (await learners()).current.id;
}

/** A button that names the current learner, and opens a dialog to change them. */
export async function profilePicker() {
  const { all, current } = await learners();
  const open = () => openDialog(t("learner-heading"), others(all, current), addForm(), manage(current, all[0]));
  return h(
    "button.quiet.learner",
    { "aria-haspopup": "dialog", onclick: open },
    h("span", rich("learner-current", { name: h("bdi", current.name) })),
  );
}

async function learners() {
  const all = await api.get("/profiles");
  return { all, current: all.find(({ id }) => id === preference("profile")) ?? all[0] };
}

/**
 * Draws the screen afresh for a learner, which also closes the dialog.
 * @param {Profile} profile
 */
function become({ id }) {
  setPreference("profile", id);
  navigate(location.hash.slice(1) || "/");
}

/**
 * @param {Profile[]} all
 * @param {Profile} current
 */
function others(all, current) {
  const button = (/** @type {Profile} */ profile) => {
    const props = { "aria-current": profile === current, onclick: () => become(profile) };
    return h("button", props, profile === current && "✓ ", h("bdi", profile.name));
  };
  return h("div.row", all.map(button));
}

function addForm() {
  return nameForm(t("learner-new"), t("learner-add"), "", (name) => api.post("/profiles", { body: { name } }));
}

/**
 * @param {Profile} current
 * @param {Profile} first The learner who cannot be removed.
 */
function manage(current, first) {
  const path = { id: current.id };
  const remove = action(async () => {
    const warning = t("learner-remove-warning", { name: current.name });
    if (!(await confirmed(t("learner-remove-question"), warning, t("learner-remove-confirm")))) return;
    await api.delete("/profiles/{id}", { path });
    become(first);
  });
  return [
    nameForm(t("learner-name"), t("learner-rename"), current.name, (name) =>
      api.put("/profiles/{id}", { path, body: { name } }),
    ),
    current !== first && h("div", h("button.quiet.small", { onclick: remove }, t("learner-remove"))),
  ];
}

/**
 * @param {string} label
 * @param {string} verb
 * @param {string} value
 * @param {(name: string) => Promise<Profile>} save
 */
function nameForm(label, verb, value, save) {
  const input = h("input", { value, required: true, autocomplete: "off", dir: "auto" });
  const errors = h("div");
  const onsubmit = action(async () => become(await save(input.value)), errors);
  return [h("form.inline-form", { onsubmit }, field(label, input), h("button", verb)), errors];
}
