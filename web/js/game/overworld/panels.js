// What stands beside the map.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { biomeName } from "../../lib/names.js";
import { storyLabel, storyName, storyText } from "../../reading/story-text.js";
import { notice } from "../../ui/feedback.js";
import { heroArt, sceneArt } from "../art.js";
import { drillLink } from "../finale.js";
import { offerTraining } from "../level-up.js";
import { choiceButton, healthMeter } from "../widgets.js";
import { forkChoice, standingBoons } from "./fork.js";
import { talkButton } from "./talk.js";
import { openTown } from "./town.js";

/** @import { NextStep, Objective, Overworld, Place, Route } from "../../api/types.js" */
/** @import { Session } from "../session.js" */

/**
 * What to do next, as one button.
 * @param {Session} session
 * @param {Overworld} overworld
 */
export function objectivePanel(session, overworld) {
  const { objective, party } = session.view;
  const { text, step, advice, fork, boons } = objective;
  return h(
    "section.panel.objective",
    h("div.row.spread", h("h2", t("quest-heading")), signs(objective)),
    h("p", storyText(text)),
    advice && h("p.tip", advice),
    party.some((hero) => hero.unspent_levels > 0) &&
      h("button", { onclick: () => offerTraining(session) }, t("level-up")),
    fork
      ? forkChoice(session, fork)
      : step && choiceButton(session, step.choice, step.label, { class: "primary", autofocus: true }),
    standingBoons(boons),
    helpOffers(session, overworld),
  );
}

/**
 * Where the party stands, and what else can be done there.
 * @param {Session} session
 * @param {Overworld} overworld
 */
export function placePanel(session, { here, town, can_explore, can_enter_lair, nearest_town, rematch }) {
  /** @type {(NextStep | false | null)[]} */
  const steps = [
    can_explore && { label: t("place-explore"), choice: { type: "explore" } },
    can_enter_lair && { label: t("place-enter-lair"), choice: { type: "enter_lair" } },
    rematch && { label: t("place-retry-duel"), choice: { type: "retry_duel" } },
    nearest_town,
  ];
  const suggested = JSON.stringify(session.view.objective.step?.choice);
  return h(
    "section.panel.place",
    h("div.vista", sceneArt(town ? "town" : here.biome), h("h2", storyName(here.name))),
    danger(here),
    h(
      "div.row",
      town && h("button", { onclick: () => openTown(session, town.name) }, t("place-town")),
      town?.talk && talkButton(session, town.talk),
      steps.map(
        (step) => step && JSON.stringify(step.choice) !== suggested && choiceButton(session, step.choice, step.label),
      ),
    ),
  );
}

/**
 * The cell that the player has picked on the map.
 * @param {Session} session
 * @param {Route} route
 */
export function routeCard(session, { to, path }) {
  return h(
    "div.panel",
    h("h2", storyLabel(to.name)),
    danger(to),
    choiceButton(session, { type: "travel", cell: to.cell }, t("place-travel", { steps: path.length - 1 })),
  );
}

/** @param {Session} session */
export function partyStrip(session) {
  const { party } = session.view;
  const heroes = party.map((hero) =>
    h(
      "li",
      heroArt(hero.class),
      h(
        "div",
        h("p", h("strong", hero.name), h("small", " ", t("hero-level", { level: hero.level }))),
        healthMeter(hero),
      ),
    ),
  );
  return h("ul.party-strip.plain", { "aria-label": t("party-heading") }, heroes);
}

/** @param {Place} place */
function danger({ biome, cr, threat, warning, prospect }) {
  const text = t("place-danger", { biome: biomeName(biome), threat: t(`threat-${threat}-inline`), cr });
  return [h("p.dim", text), prospect && h("p.prospect", prospect), warning && notice("warn", warning)];
}

/** @param {Objective} objective */
function signs({ signs_found, signs_needed }) {
  const found = Math.min(signs_found, signs_needed);
  const gems = h("span.gems", { "aria-hidden": true }, "◆".repeat(found).padEnd(signs_needed, "◇"));
  return signs_needed > 0 && h("small", gems, " ", t("quest-signs", { found, needed: signs_needed }));
}

/**
 * The help that losses bring. The assist stays on until the player turns it off.
 * @param {Session} session
 * @param {Overworld} overworld
 */
function helpOffers(session, { rematch, assisted, assist_offer }) {
  const label = t(assisted ? "quest-assist-off" : "quest-assist-on");
  const assist = choiceButton(session, { type: "set_assist", on: !assisted }, label);
  if (!assist_offer) return assisted && assist;
  return [
    h("div.row", assist, rematch && drillLink(session.campaign)),
    h("small", t("quest-assist-offer", { changes: assist_offer })),
  ];
}
