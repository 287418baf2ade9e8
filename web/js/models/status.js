// The models behind the judge and the scorer: choosing one, and watching it download and load.

import { api } from "../api/client.js";
import { fill, h } from "../lib/dom.js";
import { bytes } from "../lib/format.js";
import { choices, meter, panel } from "../ui/controls.js";
import { action, errorNotice, notice } from "../ui/feedback.js";

/** @import { EngineStatus, JudgeChoice, Model, Settings, Status } from "../api/types.js" */

/** @typedef {"judge" | "scorer"} Role */

const POLL_MS = 700;
const TITLES = { judge: "action judge", scorer: "pronunciation scorer" };

/**
 * The judges that run on this machine.
 * @type {{ name: JudgeChoice & Model, title: string, text: string }[]}
 */
export const JUDGE_SIZES = [
  { name: "standard", title: "Standard", text: "The fairest judge. Recommended." },
  { name: "lite", title: "Lite", text: "Smaller and quicker, and a little less fair." },
];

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
  return !model || model.present ? "Already here" : `${bytes(model.download_bytes)} download`;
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
  const options = JUDGE_SIZES.map(({ name, title, text }) => ({
    value: name,
    label: [h("strong", title), h("span", downloadNote(status, name)), h("small", text)],
  }));
  const download = action(() => switchTo({ judge }).then(onChosen));
  return panel(
    "First, light the lamps",
    h("p", "Wordlight runs on this machine, with no account. Its two models come from Hugging Face, once."),
    choices("The judge of written actions", options, judge, (value) => (judge = value)),
    status.scorer.name === "scorer" && h("small", `Pronunciation scorer: ${downloadNote(status, "scorer")}.`),
    h("button.primary", { type: "button", onclick: download }, "Download"),
  );
}

/**
 * @param {Role} role
 * @param {EngineStatus} engine
 * @param {() => void} retry
 */
function progress(role, engine, retry) {
  const title = TITLES[role];
  if (engine.state === "ready") return null;
  if (engine.state === "failed") return errorNotice(`The ${title} could not start: ${engine.error}`, retry);
  if (engine.state !== "downloading") return notice("info", `Waking the ${title}…`);
  const { done_bytes, total_bytes } = engine;
  const text = `Downloading the ${title}: ${bytes(done_bytes)} of ${bytes(total_bytes)}`;
  return meter({ label: `The ${title}`, value: done_bytes, max: total_bytes, text, tone: "sapphire" });
}
