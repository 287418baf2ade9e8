// The two language choices of a new game, each with what the models cannot promise for it.

import { api } from "../api/client.js";
import { fill, h } from "../lib/dom.js";
import { languageName, plural } from "../lib/format.js";
import { microphoneCheckButton } from "../speech/check.js";
import { scorerCaveats } from "../speech/feedback.js";
import { field, select } from "../ui/controls.js";
import { messageOf, notice, toast } from "../ui/feedback.js";

/** @import { Deck } from "../api/types.js" */

const COMMON_LANGUAGES = "en es fr de it pt nl pl ru tr ar hi id vi th zh ja ko".split(" ");

/**
 * @param {Deck[]} decks
 * @param {string} preferred
 */
export function deckChoice(decks, preferred) {
  const label = (/** @type {Deck} */ deck) =>
    `${deck.name} (${languageName(deck.lang)}, ${plural(deck.cards, "card")})`;
  const input = select(
    decks.map((deck) => [deck.id, label(deck)]),
    preferred,
  );
  const caveats = h("div.stack", { role: "status" });
  const explain = async () => {
    const lines = await scorerCaveats(decks[input.selectedIndex].lang);
    fill(caveats, lines.length > 0 && notice("info", lines.join(" ")));
  };
  onEachChoice(input, explain);
  const hint = [
    "Bosses are fought by saying its cards aloud. ",
    h("a", { href: "#/decks" }, "Bring your own words"),
    ".",
  ];
  return {
    input,
    element: h("div.stack", field("Deck for duels", input, hint), caveats, h("div", microphoneCheckButton())),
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
      h("button.small", { type: "button", onclick: useEnglish }, "Write in English"),
      h("a.button.small", { href: `#/settings?back=${encodeURIComponent(returnPath)}` }, "Use a chat server"),
    );
    const text = `The judge on this machine is weak in ${languageName(input.value)}: it may misjudge good actions.`;
    fill(warning, judge_weak && notice("warn", h("p", text), offers));
  };
  onEachChoice(input, warn);
  const hint = "Write in your deck's language, and its due words earn a bonus.";
  return { input, element: h("div.stack", field("Language for skirmishes", input, hint), warning) };
}

/**
 * Runs `work` for the first choice and for every later one.
 * @param {HTMLSelectElement} input
 * @param {() => Promise<void>} work
 */
function onEachChoice(input, work) {
  input.onchange = () => work().catch((error) => toast(messageOf(error), "error"));
  input.dispatchEvent(new Event("change"));
}
