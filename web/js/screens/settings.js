import { api } from "../api/client.js";
import { h } from "../lib/dom.js";
import { preference, setPreference } from "../lib/preferences.js";
import { navigate } from "../lib/router.js";
import { play } from "../lib/sounds.js";
import { downloadNote, engineStatus, JUDGE_SIZES, switchTo } from "../models/status.js";
import { microphoneCheckButton } from "../speech/check.js";
import { checkbox, choices, field, panel } from "../ui/controls.js";
import { action, notice, toast } from "../ui/feedback.js";

/** @import { JudgeChoice, ScorerChoice, Settings, SettingsInForce, Status } from "../api/types.js" */

/** @type {import("../lib/router.js").Screen} */
export default async function settingsScreen({ query, signal }) {
  const [settings, status] = await Promise.all([api.get("/settings"), api.get("/status")]);
  /** @type {Settings} */
  const changes = {};
  const errors = h("div");
  const save = action(async () => {
    await switchTo(changes);
    toast("Settings saved.", "good");
    navigate(query.get("back") ?? "/settings");
  }, errors);
  return h(
    "div.page.narrow",
    h("h1", "Settings"),
    browserPanel(),
    h(
      "form.stack",
      { onsubmit: save },
      judgePanel(settings, status, changes),
      scorerPanel(settings, status, changes),
      status.judge_chosen && engineStatus(["judge", "scorer"], signal),
      errors,
      h("div.row", h("button.primary", "Save judge and scorer"), h("small", "Kept in ", h("code", settings.file))),
    ),
  );
}

function browserPanel() {
  return panel(
    "In this browser",
    toggle("sound", "Sounds", "Chimes and drums when a blow lands."),
    toggle("animation", "Animations", "Without them, every turn is shown at once."),
    toggle("stopOnSilence", "Stop recording when I fall silent", "Otherwise, press again to stop."),
    toggle("typeAnswers", "Type my answers in duels", "They are scored by spelling, and labelled as typed."),
    h("div.row", microphoneCheckButton()),
  );
}

/**
 * @param {"sound" | "animation" | "stopOnSilence" | "typeAnswers"} name
 * @param {string} label
 * @param {string} hint
 */
function toggle(name, label, hint) {
  const onchange = () => {
    setPreference(name, !preference(name));
    play("pick");
  };
  return checkbox(label, { checked: preference(name), onchange }, hint);
}

/**
 * @param {SettingsInForce} settings
 * @param {Status} status
 * @param {Settings} changes
 */
function judgePanel(settings, status, changes) {
  const server = h(
    "div.stack",
    { hidden: status.judge.name !== "chat" },
    textField("Chat server address", "chat_url", settings, changes, "For Ollama: http://localhost:11434/v1"),
    textField("Model name", "chat_model", settings, changes),
    keyNote("WORDLIGHT_CHAT_KEY", settings.chat_key_set),
  );
  const options = [
    ...JUDGE_SIZES.map(({ name, title, text }) => option(name, title, downloadNote(status, name), text)),
    option("chat", "Chat server", "Ollama, llama.cpp, vLLM…", "It also narrates, and corrects your sentences."),
  ];
  const choose = (/** @type {JudgeChoice} */ judge) => {
    changes.judge = judge;
    server.hidden = judge !== "chat";
  };
  return panel("Judge", choices("Who weighs written actions", options, status.judge.name, choose), server);
}

/**
 * @param {SettingsInForce} settings
 * @param {Status} status
 * @param {Settings} changes
 */
function scorerPanel(settings, status, changes) {
  const current = status.scorer.name === "azure" ? "azure" : "embedded";
  const server = h(
    "div.stack",
    { hidden: current !== "azure" },
    notice("warn", "With Azure, your recordings leave this machine."),
    textField(
      "Azure endpoint",
      "azure_endpoint",
      settings,
      changes,
      "https://REGION.stt.speech.microsoft.com, with your Speech resource's region.",
    ),
    keyNote("WORDLIGHT_AZURE_KEY", settings.azure_key_set),
  );
  const options = [
    option("embedded", "On this machine", downloadNote(status, "scorer"), "Recordings are scored, then dropped."),
    option("azure", "Azure", "Needs a paid key", "Microsoft's pronunciation assessment."),
  ];
  const choose = (/** @type {ScorerChoice} */ scorer) => {
    changes.scorer = scorer;
    server.hidden = scorer !== "azure";
  };
  return panel(
    "Scorer",
    choices("Who scores speech", options, current, choose),
    h(
      "small",
      "The scorer on this machine does not hear tones, and only its English is calibrated against human raters.",
    ),
    server,
  );
}

/**
 * @template {JudgeChoice | ScorerChoice} Value
 * @param {Value} value
 * @param {string} title
 * @param {string} cost
 * @param {string} text
 */
function option(value, title, cost, text) {
  return { value, label: [h("strong", title), h("span", cost), h("small", text)] };
}

/**
 * @param {string} label
 * @param {"chat_url" | "chat_model" | "azure_endpoint"} name
 * @param {SettingsInForce} settings
 * @param {Settings} changes
 * @param {string} [hint]
 */
function textField(label, name, settings, changes, hint) {
  const input = h("input", { value: settings[name], spellcheck: "false", autocapitalize: "off" });
  input.oninput = () => (changes[name] = input.value.trim());
  return field(label, input, hint);
}

/**
 * @param {string} variable
 * @param {boolean} isSet
 */
function keyNote(variable, isSet) {
  return h("small", "The key is read from ", h("code", variable), isSet ? ", which is set." : ", which is not set.");
}
