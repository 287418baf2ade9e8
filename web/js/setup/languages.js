// The two language choices of a new game, each with what the models cannot promise for it.

import { api } from "../api/client.js";
import { fill, h } from "../lib/dom.js";
import { languageName } from "../lib/format.js";
import { rich, t } from "../lib/messages.js";
import { microphoneCheckButton } from "../speech/check.js";
import { scorerCaveats } from "../speech/feedback.js";
import { voiceCaveats } from "../speech/voice-choice.js";
import { field, select } from "../ui/controls.js";
import { errorText, notice, toast } from "../ui/feedback.js";

/** @import { Deck } from "../api/types.js" */

const COMMON_LANGUAGES = "en es fr de it pt nl pl ru tr ar hi id vi th zh ja ko".split(" ");

/**
 * @param {Deck[]} decks
 * @param {string} preferred
 */
export function deckChoice(decks, preferred) {
  const label = (/** @type {Deck} */ deck) =>
    t("setup-deck-option", { deck: deck.name, language: languageName(deck.lang), cards: deck.cards });
  const input = select(
    decks.map((deck) => [deck.id, label(deck)]),
    preferred,
  );
  const caveats = h("div.stack", { role: "status" });
  const explain = async () => {
    const { lang } = decks[input.selectedIndex];
    const lines = (await Promise.all([scorerCaveats(lang), voiceCaveats(lang)])).flat();
    if (lang !== decks[input.selectedIndex].lang) return;
    fill(caveats, lines.length > 0 && notice("info", lines.join(" ")));
  };
  onEachChoice(input, explain);
  const hint = rich("setup-deck-hint", { link: h("a", { href: "#/decks" }, t("setup-deck-link")) });
  return {
    input,
    element: h("div.stack", field(t("setup-deck"), input, hint), caveats, h("div", microphoneCheckButton())),
  };
}

/**
 * @param {Deck[]} decks
 * @param {string} returnPath Where the settings screen comes back to.
 */
export function skirmishLanguageChoice(decks, returnPath) {
  const tags = new Set([...COMMON_LANGUAGES, ...decks.map((deck) => deck.lang)]);
  const input = select([...tags].map((tag) => [tag, languageName(tag)]));
  const warning = h("div.stack", { role: "status" });
  const useEnglish = () => {
    input.value = "en";
    input.focus();
    warning.replaceChildren();
  };
  const warn = async () => {
    const { judge_weak } = await api.get("/languages/{tag}", { path: { tag: input.value } });
    const offers = h(
      "div.row",
      h("button.small", { type: "button", onclick: useEnglish }, t("setup-use-english")),
      h("a.button.small", { href: `#/settings?back=${encodeURIComponent(returnPath)}` }, t("setup-use-chat")),
    );
    const text = t("setup-weak-judge", { language: languageName(input.value) });
    fill(warning, judge_weak && notice("warn", h("p", text), offers));
  };
  onEachChoice(input, warn);
  const hint = t("setup-language-hint");
  return { input, element: h("div.stack", field(t("setup-language"), input, hint), warning) };
}

/**
 * Runs `work` for the first choice and for every later one.
 * @param {HTMLSelectElement} input
 * @param {() => Promise<void>} work
 */
function onEachChoice(input, work) {
  input.onchange = () => work().catch((error) => toast(errorText(error), "error"));
  input.dispatchEvent(new Event("change"));
}
