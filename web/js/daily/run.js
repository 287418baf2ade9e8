// Asking after today's run, and starting it.

import { api } from "../api/client.js";
import { utcOffset } from "../lib/format.js";
import { navigate } from "../lib/router.js";

/** @import { NewCampaign } from "../api/types.js" */

/**
 * @param {number} learner
 * @param {string} [deck]
 */
export function dailyStatus(learner, deck) {
  return api.get("/profiles/{id}/daily", { path: { id: learner }, query: { deck, utc_offset: utcOffset() } });
}

/**
 * Opens today's run. The server takes up an unfinished one.
 * @param {Omit<NewCampaign, "mode">} request
 */
export async function playDaily(request) {
  const run = await api.post("/campaigns", { body: { ...request, mode: { type: "daily" }, utc_offset: utcOffset() } });
  navigate(`/play/${run.id}`);
}
