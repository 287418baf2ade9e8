import { h } from "../lib/dom.js";
import { signed } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { heroArt } from "./art.js";
import { choiceButton, liveDialog } from "./widgets.js";

/** @import { Hero } from "../api/types.js" */
/** @import { Session } from "./session.js" */

const STAT_TONES = { attack: "ruby", defense: "sapphire", focus: "amethyst", hp: "emerald" };

/**
 * Asks for a stat for each level that a hero has not spent.
 * @param {Session} session
 */
export function offerTraining(session) {
  const draw = () => {
    const { party } = session.view;
    const hero = party.find(({ unspent_levels }) => unspent_levels > 0);
    return (
      hero && [
        h("div.halo", heroArt(hero.class)),
        h("p.story", t("level-up-about", { name: hero.name, level: hero.level, stats: hero.unspent_levels })),
        trainingButtons(session, hero, party.indexOf(hero)),
      ]
    );
  };
  if (draw()) liveDialog(session, t("level-up"), draw).classList.add("moment");
}

/**
 * @param {Session} session
 * @param {Hero} hero
 * @param {number} place
 */
export function trainingButtons(session, hero, place) {
  const buttons = hero.training.map(({ stat, gain }) => {
    const label = [
      t("level-up-gain", { gain: signed(gain), stat: t(`stat-${stat}`) }),
      h("small", t(`stat-${stat}-use`)),
    ];
    return choiceButton(session, { type: "train", hero: place, stat }, label, { class: `jewel ${STAT_TONES[stat]}` });
  });
  return h("div.training", { role: "group", "aria-label": t("level-up-label", { name: hero.name }) }, buttons);
}
