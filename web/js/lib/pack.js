// The language pack that the server chose for this browser. Modules that import it wait until it has arrived.

/** @import { PageMessages } from "../api/types.js" */

const pack = await loadPack();

/** The language that the page is in, as a BCP 47 tag. */
export const uiLang = pack.lang;

export const patterns = new Map(Object.entries(pack.messages));

/** @returns {Promise<PageMessages>} */
async function loadPack() {
  // With no pack there are no words, so index.html holds this one notice in English.
  const unreachable = /** @type {HTMLElement} */ (document.getElementById("unreachable"));
  for (;;) {
    const response = await fetch("/api/v1/messages").catch(() => null);
    const loaded = response?.ok && (await response.json().catch(() => null));
    unreachable.hidden = Boolean(loaded);
    if (loaded) return loaded;
    await new Promise((retry) => unreachable.querySelector("button")?.addEventListener("click", retry, { once: true }));
  }
}
