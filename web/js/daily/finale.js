// What the end of a daily run adds to the finale.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { panel } from "../ui/controls.js";
import { action, errorNotice } from "../ui/feedback.js";
import { dailyStatus, playDaily } from "./run.js";
import { streakPanel } from "./streak.js";

/** @import { Campaign, View } from "../api/types.js" */

/**
 * The streak, what was reviewed, and what is due tomorrow.
 * @param {Campaign} campaign
 */
export function dailyResults({ profile, deck, deck_lang, view }) {
  const standing = h("div.stack");
  dailyStatus(profile, deck).then(
    ({ streak, due_tomorrow: cards }) =>
      fill(standing, streakPanel(streak), panel(t("daily-tomorrow"), h("p", t("daily-due-tomorrow", { cards })))),
    (error) => fill(standing, errorNotice(error)),
  );
  const cards = view.reviewed.map((card) =>
    h("li", h("span", h("bdi", { lang: deck_lang }, card.answer), h("small", h("bdi", card.cue))), outcomeTag(card)),
  );
  return h("div.grid", standing, cards.length > 0 && panel(t("daily-reviewed"), h("ul.plain.reviewed", cards)));
}

/**
 * Another run, with the same party and languages.
 * @param {Campaign} campaign
 */
export function dailyAgainButton({ profile, story_lang, lang, level, deck, view }) {
  const heroes = view.party.map((hero) => ({ name: hero.name, class: hero.class }));
  const onclick = action(() => playDaily({ heroes, profile, story_lang, lang, level, deck }));
  return h("button", { type: "button", onclick }, t("finale-again"));
}

/** @param {View["reviewed"][number]} card */
function outcomeTag(card) {
  if (card.missed) return h("span.tag.ruby", t("daily-card-missed"));
  return card.new ? h("span.tag.gold", t("daily-card-learnt")) : h("span.tag.emerald", t("daily-card-remembered"));
}
