// A fight's events, written out.

import { h } from "../../lib/dom.js";
import { percent, signed, signedPercent, ungrouped } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { storyText } from "../../reading/story-text.js";
import { arithmetic } from "../../ui/arithmetic.js";
import { meter } from "../../ui/controls.js";
import { markedWords } from "../widgets.js";
import { aimTone } from "./aims.js";
import { narrationLine } from "./narration.js";

/** @import { EventOf, Schemas } from "../../api/types.js" */

/** @typedef {Schemas["AidReport"]} Aid */

/**
 * A written action: how it was judged and why, what it did, and the arithmetic.
 * @param {EventOf<"struck">} strike
 * @param {string} lang
 * @param {string | null} [correction]
 * @param {HTMLElement | null} [marked] The sentence with the judge's marks, to show in place of the plain one.
 */
export function strikeReport(strike, lang, correction, marked) {
  const { words, reason, damage, aim, aid, answers_riddle, stale } = strike;
  const isOnlyAnswer = answers_riddle && !aid && damage === 0;
  const hasFigures = aid || damage > 0 || !(aim || answers_riddle);
  return h(
    "div.report",
    marked ?? h("q", { lang, dir: "auto" }, markedWords(words.pieces)),
    !marked &&
      correction &&
      h("p.correction", h("strong", t("report-correction"), " "), h("span", { lang }, correction)),
    answers_riddle && h("p.triumph", t("report-riddle")),
    aid ? aidResult(aid, strike) : hasFigures && damageResult(strike),
    reason && !isOnlyAnswer && h("p.reason", reason),
    stale && h("p.reason.stale", stale),
    narrationLine(strike),
    hasFigures && workings(t("report-workings"), aid ? [aid, ...(damage > 0 ? [strike] : [])] : [strike]),
  );
}

/** @param {EventOf<"struck">} strike */
function damageResult({ damage, judgement }) {
  return h(
    "div.judgement",
    outcome(ungrouped(damage), t("report-damage-caption", { damage })),
    gauge("feasibility", judgement.feasibility, "sapphire"),
    gauge("potential-damage", judgement.potential_damage, "amethyst"),
  );
}

/**
 * @param {Aid} aid
 * @param {EventOf<"struck">} strike
 */
function aidResult(aid, { damage, judgement }) {
  const effects = [aid.text, ...aid.notes, ...(damage > 0 ? [t("report-also-damage", { damage })] : [])];
  return [
    h(
      `div.judgement.${aimTone(aid.aim)}`,
      aidOutcome(aid),
      gauge("feasibility", judgement.feasibility, "sapphire"),
      gauge("strength", aid.strength, "amethyst"),
    ),
    h(`p.aid.${aimTone(aid.aim)}`, effects.join(" ")),
  ];
}

/** @param {Aid} aid */
function aidOutcome({ aim, amount }) {
  switch (aim) {
    case "heal":
      return outcome(signed(amount), t("report-heal-caption"));
    case "protect":
      return outcome(percent(amount / 100), t("report-protect-caption"));
    case "hinder":
      return outcome(signedPercent(amount / 100), t("report-hinder-caption"));
    default:
      return outcome(signed(-amount), t("report-parley-caption"));
  }
}

/**
 * @param {string} figure
 * @param {string} caption
 */
function outcome(figure, caption) {
  return h("p.damage", h("strong", figure), h("small", " ", caption));
}

/** @param {EventOf<"foe_struck">} blow */
export function blowReport(blow) {
  return h(
    "div.blow",
    h("p", storyText(blow.text)),
    " ",
    workings(h("strong", t("report-hp-lost", { change: signed(-blow.damage) })), [blow]),
  );
}

/**
 * @param {"feasibility" | "potential-damage" | "strength"} measure
 * @param {number} value
 * @param {string} tone
 */
function gauge(measure, value, tone) {
  const text = t(`report-${measure}`, { percent: percent(value) });
  return meter({ label: t(measure), value, max: 1, text, tone });
}

/**
 * @param {import("../../lib/dom.js").Child} summary
 * @param {Pick<Aid, "modifiers" | "steps">[]} sums
 */
function workings(summary, sums) {
  const shown = sums.map(({ modifiers, steps }) => {
    const changes = modifiers.map(({ source, effect }) => h("li.tag", t("report-modifier", { source, effect })));
    return [h("ul.row.plain", changes), arithmetic(steps)];
  });
  return h("details.workings", h("summary", summary), shown);
}
