import { api } from "../api/client.js";
import { h } from "../lib/dom.js";
import { rich, t } from "../lib/messages.js";
import { preference, setPreference } from "../lib/preferences.js";
import { navigate } from "../lib/router.js";
import { play } from "../lib/sounds.js";
import { downloadNote, engineOption, engineStatus, JUDGE_SIZES, judgeOption, switchTo } from "../models/status.js";
import { microphoneCheckButton } from "../speech/check.js";
import { voiceChoices } from "../speech/voice-choice.js";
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
    toast(t("settings-saved"), "good");
    navigate(query.get("back") ?? "/settings");
  }, errors);
  return h(
    "div.page.narrow",
    h("h1", t("settings-heading")),
    browserPanel(),
    h(
      "form.stack",
      { onsubmit: save },
      judgePanel(settings, status, changes),
      scorerPanel(settings, status, changes),
      status.judge_chosen && engineStatus(["judge", "scorer"], signal),
      errors,
      h(
        "div.row",
        h("button.primary", t("settings-save")),
        h("small", rich("settings-file", { file: h("code", settings.file) })),
      ),
    ),
  );
}

function browserPanel() {
  return panel(
    t("settings-browser"),
    toggle("sound", t("settings-sound"), t("settings-sound-hint")),
    toggle("animation", t("settings-animation"), t("settings-animation-hint")),
    toggle("stopOnSilence", t("settings-stop-on-silence"), t("settings-stop-on-silence-hint")),
    toggle("typeAnswers", t("settings-type-answers"), t("settings-type-answers-hint")),
    h("div.row", microphoneCheckButton()),
    voiceChoices(),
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
    textField(t("settings-chat-url"), "chat_url", settings, changes, t("settings-chat-url-hint")),
    textField(t("settings-chat-model"), "chat_model", settings, changes),
    keyNote("WORDLIGHT_CHAT_KEY", settings.chat_key_set),
  );
  const options = [
    ...JUDGE_SIZES.map((size) => judgeOption(status, size)),
    engineOption("chat", t("judge-chat"), t("judge-chat-cost"), t("judge-chat-about")),
  ];
  const choose = (/** @type {JudgeChoice} */ judge) => {
    changes.judge = judge;
    server.hidden = judge !== "chat";
  };
  return panel(t("settings-judge"), choices(t("settings-judge-choice"), options, status.judge.name, choose), server);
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
    notice("warn", t("settings-azure-warning")),
    textField(t("settings-azure-endpoint"), "azure_endpoint", settings, changes, t("settings-azure-endpoint-hint")),
    keyNote("WORDLIGHT_AZURE_KEY", settings.azure_key_set),
  );
  const options = [
    engineOption("embedded", t("scorer-embedded"), downloadNote(status, "scorer"), t("scorer-embedded-about")),
    engineOption("azure", t("scorer-azure"), t("scorer-azure-cost"), t("scorer-azure-about")),
  ];
  const choose = (/** @type {ScorerChoice} */ scorer) => {
    changes.scorer = scorer;
    server.hidden = scorer !== "azure";
  };
  return panel(
    t("settings-scorer"),
    choices(t("settings-scorer-choice"), options, current, choose),
    h("small", t("settings-scorer-limits")),
    server,
  );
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
  return h("small", rich(isSet ? "settings-key-set" : "settings-key-unset", { variable: h("code", variable) }));
}
