// A learner's streak, with a pane for each of the last seven days.

import { h } from "../lib/dom.js";
import { dateFormat } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { panel } from "../ui/controls.js";

/** @import { Streak } from "../api/types.js" */

const DAY_MS = 86_400_000;
// A streak's days are already in the learner's time zone.
const shortDay = dateFormat({ weekday: "short", timeZone: "UTC" });
const longDay = dateFormat({ weekday: "long", timeZone: "UTC" });

/** @param {Streak} streak */
export function streakPanel(streak) {
  const { days, longest, done_today, last_chance } = streak;
  const advice = last_chance ? "streak-last-chance" : "streak-open";
  return panel(
    t("streak-heading"),
    h(
      "div.stack.streak",
      h("p.streak-days", longest > 0 ? t("streak-days", { days }) : t("streak-none")),
      week(streak),
      h("p", t(done_today ? "streak-counted" : advice)),
      longest > days && h("small", t("streak-best", { days: longest })),
      h("small", t("streak-forgives")),
    ),
  );
}

/** @param {Streak} streak */
function week({ week, today }) {
  const panes = week.map((isPlayed, place) => {
    const date = (today - week.length + 1 + place) * DAY_MS;
    const label = t(isPlayed ? "streak-day-played" : "streak-day-not-played", { day: longDay.format(date) });
    return h(
      "li",
      h("span.day-pane", { class: isPlayed ? "lit" : undefined, role: "img", "aria-label": label }),
      h("small", { "aria-hidden": true }, shortDay.format(date)),
    );
  });
  return h("ol.plain.week", { "aria-label": t("streak-week") }, panes);
}
