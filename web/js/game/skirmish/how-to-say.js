// "How do I say…?": the glossary, searched in the player's own language.

import { api } from "../../api/client.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { glossEntry, hearButton } from "../../reading/glosses.js";
import { field } from "../../ui/controls.js";
import { errorNotice } from "../../ui/feedback.js";

/** @import { Campaign } from "../../api/types.js" */
/** @import { ActionBox } from "./action-box.js" */

const DEBOUNCE_MS = 200;

/**
 * @param {Campaign} campaign
 * @param {ActionBox} box
 */
export function howToSay(campaign, box) {
  const results = h("div", { "aria-live": "polite" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const search = async () => {
    const text = input.value;
    const found =
      text.trim() && ((await wordsFor(text, campaign, box).catch(errorNotice)) ?? h("small", t("say-nothing")));
    if (text === input.value) fill(results, found);
  };
  const input = h("input", {
    type: "search",
    autocomplete: "off",
    maxlength: 200,
    oninput() {
      clearTimeout(timer);
      timer = setTimeout(search, DEBOUNCE_MS);
    },
    // Enter would strike.
    onkeydown: (/** @type {KeyboardEvent} */ event) =>
      event.key === "Enter" && !event.isComposing && event.preventDefault(),
  });
  const ontoggle = () => element.open && input.focus();
  const element = h(
    "details.how-to-say",
    { ontoggle },
    h("summary", t("say-heading")),
    field(t("say-label"), input),
    results,
  );
  return element;
}

/**
 * The words that would say a text of the player's own language, each ready to go into the action. Null if there is none.
 * @param {string} text
 * @param {Campaign} campaign
 * @param {ActionBox} box
 */
export async function wordsFor(text, { lang, profile }, box) {
  const glosses = await api.get("/glossaries/{lang}/search", { path: { lang }, query: { text } });
  const entries = glosses.map((gloss) => {
    const { text: word } = gloss.word;
    const onclick = () => box.insert(word);
    const use = h(
      "button.small",
      { type: "button", "aria-label": t("say-use-label", { word }), onclick },
      t("say-use"),
    );
    return glossEntry({ lang, profile }, gloss, { buttons: [hearButton(word, lang), use] });
  });
  return entries.length > 0 ? h("ul.glosses.plain", entries) : null;
}
