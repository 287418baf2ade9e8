// The models behind the judge and the scorer: choosing one, and watching it download and load. Only a button that
// states a download's size starts it.

import { api } from "../api/client.js";
import { fill, h, redraw } from "../lib/dom.js";
import { bytes } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { choices, meter, moveMeter, panel } from "../ui/controls.js";
import { action, errorNotice, notice } from "../ui/feedback.js";
import { downloadNote, JUDGE_SIZES, judgeOption } from "./options.js";

/** @import { JudgeChoice, Status } from "../api/types.js" */

/** @typedef {"judge" | "scorer"} Role */

const POLL_MS = 700;

/** Fires `change` when the player starts or cancels a download, so that every view of it looks again. */
const downloads = new EventTarget();

/**
 * Shows whatever stands between the player and these engines, and is empty once they are ready.
 * @param {Role[]} roles
 * @param {AbortSignal} signal
 * @param {() => void} [onReady]
 */
export function engineStatus(roles, signal, onReady) {
  const root = h("div.stack.engines");
  const bars = { judge: downloadBar("judge"), scorer: downloadBar("scorer") };
  let drawn = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {Status} status */
  const show = (status) => {
    if (signal.aborted) return;
    for (const role of roles) moveBar(bars[role], role, status);
    const states = roles.map((role) => status[role].state);
    const isFirstRun = roles.includes("judge") && status.judge.state === "missing" && !status.judge_chosen;
    // Buttons stay as they are while only a bar moves, or a click on one could fall between two drawings.
    const shape = JSON.stringify([isFirstRun, roles.map((role) => ({ ...status[role], done_bytes: 0 }))]);
    if (shape !== drawn) {
      redraw(root, isFirstRun ? firstChoice(status, roles) : roles.map((role) => obstacle(role, status, bars[role])));
    }
    drawn = shape;
    clearTimeout(timer);
    if (states.includes("downloading") || states.includes("loading")) timer = setTimeout(poll, POLL_MS);
    if (states.every((state) => state === "ready")) onReady?.();
  };
  const failed = (/** @type {unknown} */ error) => {
    drawn = "";
    fill(root, errorNotice(error, poll));
  };
  const poll = () => void api.get("/status").then(show).catch(failed);
  downloads.addEventListener("change", poll, { signal });
  // Another tab, or a command, may have fetched a model meanwhile.
  addEventListener("focus", poll, { signal });
  poll();
  return root;
}

/**
 * Starts or resumes a download, or loads a model that is here.
 * @param {Role} [only] Both, if it is left out.
 */
export async function startEngines(only) {
  await api.post("/engines/start", { query: { only } });
  downloads.dispatchEvent(new Event("change"));
}

/** @param {Role} only */
async function cancelDownload(only) {
  await api.post("/engines/cancel", { query: { only } });
  downloads.dispatchEvent(new Event("change"));
}

/**
 * @param {Status} status
 * @param {Role[]} roles
 */
function firstChoice(status, roles) {
  /** @type {JudgeChoice} */
  let judge = "standard";
  const options = JUDGE_SIZES.map((size) => judgeOption(status, size));
  const withScorer = roles.includes("scorer") && status.scorer.name === "scorer";
  const download = action(async () => {
    await api.patch("/settings", { body: { judge } });
    await startEngines(withScorer ? undefined : "judge");
  });
  return panel(
    t("first-run-heading"),
    h("p", t("first-run-about")),
    choices(t("first-run-judge"), options, judge, (value) => (judge = value)),
    withScorer && h("small", t("first-run-scorer", { cost: downloadNote(status, "scorer") })),
    h("button.primary", { type: "button", onclick: download }, t("first-run-download")),
  );
}

/**
 * @param {Role} role
 * @param {Status} status
 * @param {HTMLElement} bar
 */
function obstacle(role, status, bar) {
  const engine = status[role];
  const start = action(() => startEngines(role));
  /** @type {(verb: "start" | "resume" | "cancel", onclick: EventListener) => HTMLElement} */
  const button = (verb, onclick) =>
    h(
      "button.small",
      { type: "button", "aria-label": t(`download-${verb}-label`, { role }), onclick },
      t(`download-${verb}`),
    );
  switch (engine.state) {
    case "ready":
      return null;
    case "loading":
      return notice("info", t(`${role}-loading`));
    case "failed":
      return errorNotice(t(`${role}-failed`, { error: engine.error }), start);
    case "downloading":
      return h(
        "div.download",
        bar,
        button(
          "cancel",
          action(() => cancelDownload(role)),
        ),
      );
    case "missing": {
      const cost = downloadNote(status, engine.name);
      return engine.done_bytes === undefined
        ? notice("info", h("p", t(`${role}-missing`, { cost })), button("start", start))
        : notice(
            "info",
            h("p", t(`${role}-stopped`, { cost, done: bytes(engine.done_bytes) })),
            button("resume", start),
          );
    }
  }
}

/** @param {Role} role */
function downloadBar(role) {
  return meter({ label: t(`${role}-download-label`), value: 0, max: 0, tone: "sapphire" });
}

/**
 * @param {HTMLElement} bar
 * @param {Role} role
 * @param {Status} status
 */
function moveBar(bar, role, status) {
  const engine = status[role];
  if (engine.state !== "downloading") return;
  const { done_bytes, total_bytes } = engine;
  const text = t(`${role}-downloading`, { done: bytes(done_bytes), total: bytes(total_bytes) });
  moveMeter(bar, { value: done_bytes, max: total_bytes, text });
}
