// The models behind the judge and the scorer: choosing one, and watching it download and load.

import { api } from "../api/client.js";
import { fill, h } from "../lib/dom.js";
import { bytes } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { choices, meter, panel } from "../ui/controls.js";
import { action, errorNotice, notice } from "../ui/feedback.js";

/** @import { EngineStatus, JudgeChoice, Model, ScorerChoice, Settings, Status } from "../api/types.js" */

/** @typedef {"judge" | "scorer"} Role */

const POLL_MS = 700;

/** The judges that run on this machine. */
export const JUDGE_SIZES = /** @type {const} */ (["standard", "lite"]);

/**
 * Shows whatever stands between the player and these engines, and is empty once they are ready.
 * @param {Role[]} roles
 * @param {AbortSignal} signal
 */
export function engineStatus(roles, signal) {
  const root = h("div.stack.engines");
  const watch = async (/** @type {Promise<Status>} */ request) => {
    const status = await request;
    if (signal.aborted) return;
    const states = roles.map((role) => status[role].state);
    if (states.includes("missing") && status.judge.state === "missing" && !status.judge_chosen) {
      return fill(root, firstChoice(status, start));
    }
    const shown = roles.map((role) => progress(role, status[role], start));
    // Redrawing a failure would take the keyboard off its button.
    if (shown.map((node) => node?.textContent).join("") !== root.textContent) fill(root, shown);
    if (states.includes("missing")) setTimeout(start, POLL_MS);
    else if (states.includes("downloading") || states.includes("loading")) setTimeout(poll, POLL_MS);
  };
  const failed = (/** @type {unknown} */ error) => fill(root, errorNotice(error, poll));
  const poll = () => void watch(api.get("/status")).catch(failed);
  const start = () => void watch(api.post("/engines/start")).catch(failed);
  poll();
  return root;
}

/**
 * What getting a model would cost.
 * @param {Status} status
 * @param {Model} name
 */
export function downloadNote(status, name) {
  const model = status.models.find((candidate) => candidate.name === name);
  return !model || model.present ? t("model-present") : t("model-download-size", { size: bytes(model.download_bytes) });
}

/**
 * A judge on this machine, as one of the `choices`.
 * @param {Status} status
 * @param {(typeof JUDGE_SIZES)[number]} size
 */
export function judgeOption(status, size) {
  return engineOption(size, t(`judge-${size}`), downloadNote(status, size), t(`judge-${size}-about`));
}

/**
 * @template {JudgeChoice | ScorerChoice} Value
 * @param {Value} value
 * @param {string} title
 * @param {string} cost
 * @param {string} text
 */
export function engineOption(value, title, cost, text) {
  return { value, label: [h("strong", title), h("span", cost), h("small", text)] };
}

/**
 * Saves settings, and starts whatever models they need.
 * @param {Settings} settings
 */
export async function switchTo(settings) {
  await api.patch("/settings", { body: settings });
  await api.post("/engines/start");
}

/**
 * @param {Status} status
 * @param {() => void} onChosen
 */
function firstChoice(status, onChosen) {
  /** @type {JudgeChoice} */
  let judge = "standard";
  const options = JUDGE_SIZES.map((size) => judgeOption(status, size));
  const download = action(() => switchTo({ judge }).then(onChosen));
  return panel(
    t("first-run-heading"),
    h("p", t("first-run-about")),
    choices(t("first-run-judge"), options, judge, (value) => (judge = value)),
    status.scorer.name === "scorer" && h("small", t("first-run-scorer", { cost: downloadNote(status, "scorer") })),
    h("button.primary", { type: "button", onclick: download }, t("first-run-download")),
  );
}

/**
 * @param {Role} role
 * @param {EngineStatus} engine
 * @param {() => void} retry
 */
function progress(role, engine, retry) {
  if (engine.state === "ready") return null;
  if (engine.state === "failed") return errorNotice(t(`${role}-failed`, { error: engine.error }), retry);
  if (engine.state !== "downloading") return notice("info", t(`${role}-loading`));
  const { done_bytes, total_bytes } = engine;
  const text = t(`${role}-downloading`, { done: bytes(done_bytes), total: bytes(total_bytes) });
  return meter({ label: t(`${role}-download-label`), value: done_bytes, max: total_bytes, text, tone: "sapphire" });
}
