// What a word list would give, shown before it is imported.

import { h } from "../lib/dom.js";
import { languageName, number, plural } from "../lib/format.js";
import { figures, table } from "../ui/controls.js";
import { notice } from "../ui/feedback.js";
import { cardTable, firstOf } from "./widgets.js";

/** @import { DeckPreview } from "../api/types.js" */

/**
 * @param {DeckPreview} preview
 * @param {string} lang
 */
export function previewSummary({ card_count, skipped_count, recordings, updates, warnings }, lang) {
  const audio = recordings > 0 ? `, ${number(recordings)} with audio` : "";
  return [
    h("h3", `${plural(card_count, "card")} in ${languageName(lang)}${audio}, ${plural(skipped_count, "row")} skipped`),
    updates &&
      notice("info", `This updates “${updates.name}” (${plural(updates.cards, "card")}) and keeps its progress.`),
    warnings.map((warning) => notice("warn", warning)),
  ];
}

/**
 * @param {DeckPreview} preview
 * @param {string} lang
 */
export function previewRows({ cards, card_count, skipped, skipped_count, levels }, lang) {
  const reasons = skipped.map(({ row, reason, text }) => [row, `Skipped because ${reason}`, h("bdi", text)]);
  return [
    skipped_count > 0 &&
      h(
        "div.long-table",
        table("Skipped rows", ["Row", "Why", "Text"], reasons),
        firstOf(skipped.length, skipped_count),
      ),
    card_count > 0 && [
      figures(levels.map((count, index) => [`Level ${index + 1}`, number(count)])),
      cardTable(cards, card_count, lang),
    ],
  ];
}
