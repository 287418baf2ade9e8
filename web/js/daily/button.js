// The title's way into today's run, which asks nothing.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { settle } from "../setup/answers.js";
import { usualParty } from "../setup/party.js";
import { action } from "../ui/feedback.js";
import { dailyStatus, playDaily } from "./run.js";

/** @import { DailyStatus, Deck, Save, SetupOptions } from "../api/types.js" */

/**
 * It plays the learner's usual course with their last party. `refresh` is for when that course has changed.
 * @param {{ options: SetupOptions, decks: Deck[], learner: number, saves: Save[] }} offer
 */
export async function dailyButton({ options, decks, learner, saves }) {
  const course = () => settle({ packs: options.packs, decks, learner, mode: "daily" }, {});
  const onclick = action(() => {
    const { story_lang, lang, level, deck } = course();
    return playDaily({ heroes: usualParty(options, saves), profile: learner, story_lang, lang, level, deck });
  });
  const facts = h("small.daily-facts");
  const refresh = async () => {
    const { deck } = course();
    const status = await dailyStatus(learner, deck);
    if (deck === course().deck) fill(facts, describe(status));
  };
  await refresh();
  return { element: h("button.amethyst", { type: "button", onclick }, h("strong", t("mode-daily")), facts), refresh };
}

/** @param {DailyStatus} status */
function describe({ streak, due, unfinished }) {
  const isDone = streak.done_today && !unfinished;
  const today = isDone ? t("daily-done") : t(unfinished ? "daily-unfinished" : "daily-hint");
  return [
    h("span", { class: isDone ? "done" : undefined }, today),
    h("span", t("daily-due", { cards: due })),
    streak.days > 0 && h("span", t("daily-streak", { days: streak.days })),
  ];
}
