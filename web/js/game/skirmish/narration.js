import { api } from "../../api/client.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { messageOf } from "../../ui/feedback.js";

/** @import { Session } from "../session.js" */

/**
 * Replaces a strike's written line with the chat server's own telling, as it arrives, and takes on the enemy moves
 * that follow it. If that fails, the written line stands.
 * @param {Session} session
 * @param {HTMLElement} line
 */
export async function streamNarration(session, line) {
  const written = line.textContent;
  let pieces = "";
  line.ariaBusy = "true";
  try {
    const { path, signal, campaign } = session;
    for await (const message of api.stream("/campaigns/{id}/narration", {
      path,
      body: { turn: campaign.turn },
      signal,
    })) {
      if (message.type === "error") throw new Error(message.error);
      if (message.type === "moves") session.adopt(message.campaign);
      else if (message.type === "told") line.textContent = message.text;
      else line.textContent = pieces += message.text;
    }
  } catch (error) {
    line.replaceChildren(written ?? "", " ", h("small.cause", t("narration-failed", { error: messageOf(error) })));
  }
  line.ariaBusy = null;
}
