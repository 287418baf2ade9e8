// The judges of earlier releases, which only take up room.

import { api } from "../api/client.js";
import { h, redraw } from "../lib/dom.js";
import { bytes } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { action, notice } from "../ui/feedback.js";

/** @import { Status } from "../api/types.js" */

/**
 * Offers to remove the files that Wordlight put here for them, if there are any.
 * @param {Status} status
 */
export function retiredModelsNotice({ retired_models }) {
  const size = retired_models.reduce((sum, model) => sum + model.removable_bytes, 0);
  if (size === 0) return null;
  const onclick = action(async () => {
    await api.delete("/models/retired");
    redraw(root, notice("good", t("retired-removed")));
  });
  const remove = h("button.small", { type: "button", onclick }, t("retired-remove", { size: bytes(size) }));
  const root = h("div", notice("info", h("p", t("retired-about")), remove));
  return root;
}
