import { send } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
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
    const { turn } = session.campaign;
    const response = await send("POST", session.path("/narration"), { turn }, { signal: session.signal });
    for await (const message of jsonLines(response)) {
      if (message.type === "error") throw new Error(message.error);
      if (message.type === "moves") session.adopt(message.campaign);
      else if (message.type === "told") line.textContent = message.text;
      else line.textContent = pieces += message.text;
    }
  } catch (error) {
    line.replaceChildren(written ?? "", " ", h("small", `(${messageOf(error)})`));
  }
  line.ariaBusy = null;
}

/** @param {Response} response */
async function* jsonLines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}
