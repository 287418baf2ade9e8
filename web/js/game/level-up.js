import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { heroArt } from "./art.js";
import { choiceButton, liveDialog } from "./widgets.js";

/** @import { Hero } from "../api/types.js" */
/** @import { Session } from "./session.js" */

const STATS = {
  attack: { name: "Attack", use: "Hit harder", tone: "ruby" },
  defense: { name: "Defense", use: "Take less", tone: "sapphire" },
  focus: { name: "Focus", use: "Write more", tone: "amethyst" },
  hp: { name: "HP", use: "Last longer", tone: "emerald" },
};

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
        h("p.story", `${hero.name} is level ${hero.level}, with ${plural(hero.unspent_levels, "stat")} to raise.`),
        trainingButtons(session, hero, party.indexOf(hero)),
      ]
    );
  };
  if (draw()) liveDialog(session, "Level up", draw).classList.add("moment");
}

/**
 * @param {Session} session
 * @param {Hero} hero
 * @param {number} place
 */
export function trainingButtons(session, hero, place) {
  const buttons = hero.training.map(({ stat, gain }) => {
    const { name, use, tone } = STATS[stat];
    const label = [`+${gain} ${name}`, h("small", use)];
    return choiceButton(session, { type: "train", hero: place, stat }, label, { class: `jewel ${tone}` });
  });
  return h("div.training", { role: "group", "aria-label": `Raise a stat of ${hero.name}` }, buttons);
}
