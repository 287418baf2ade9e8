// Starting and stopping the models' downloads. Only a control that states a download's size starts it.

import { api } from "../api/client.js";

/** @import { JudgeChoice } from "../api/types.js" */

/** @typedef {"judge" | "scorer"} Role */

/** Fires `change` when the player starts or cancels a download, so that every view of it looks again. */
export const downloads = new EventTarget();

/**
 * Starts or resumes a download, or loads a model that is here.
 * @param {Role} [only] Both, if it is left out.
 * @param {boolean} [liteFirst] Fetches the lite judge before the standard one, to play on meanwhile.
 */
export async function startEngines(only, liteFirst) {
  await api.post("/engines/start", { query: { only, lite_first: liteFirst } });
  downloads.dispatchEvent(new Event("change"));
}

/** @param {Role} only */
export async function cancelDownload(only) {
  await api.post("/engines/cancel", { query: { only } });
  downloads.dispatchEvent(new Event("change"));
}

/**
 * Saves the choice of a judge, which ends any other judge's download.
 * @param {JudgeChoice} judge
 */
export async function chooseJudge(judge) {
  await api.patch("/settings", { body: { judge } });
  downloads.dispatchEvent(new Event("change"));
}
