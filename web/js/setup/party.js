import { heroArt } from "../game/art.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { choices, field } from "../ui/controls.js";

/** @import { Recruit, Save, SetupOptions } from "../api/types.js" */

const NAMES = [t("recruit-name-1"), t("recruit-name-2"), t("recruit-name-3"), t("recruit-name-4")];

/**
 * The party of a learner's last game, or else one hero, for a game that starts without asking.
 * @param {SetupOptions} options
 * @param {Save[]} saves The last played first.
 * @returns {Recruit[]}
 */
export function usualParty({ classes }, saves) {
  const offered = classes.map(({ hero }) => hero.class);
  const last = saves.find(({ heroes }) => heroes.length > 0 && heroes.every((hero) => offered.includes(hero.class)));
  return (
    last?.heroes.map((hero) => ({ name: hero.name, class: hero.class })) ?? [{ name: NAMES[0], class: offered[0] }]
  );
}

/**
 * Lets the player name one to four heroes and choose their classes.
 * @param {SetupOptions} options
 * @param {Recruit[]} heroes Changed in place.
 */
export function partyBuilder({ classes, max_heroes }, heroes) {
  const list = h("div.stack");
  const add = h("button", { type: "button", onclick: () => draw(recruit()) }, t("recruit-add"));

  const recruit = () => {
    const name = NAMES.find((free) => heroes.every((hero) => hero.name !== free)) ?? "";
    return heroes.push({ name, class: classes[heroes.length % classes.length].hero.class }) - 1;
  };

  /** @param {number} place */
  const dismiss = (place) => {
    heroes.splice(place, 1);
    draw(0);
  };

  /** @param {number} focused */
  const draw = (focused) => {
    const forms = heroes.map((hero, place) => heroForm(hero, place, classes, heroes.length > 1 ? dismiss : null));
    fill(list, forms);
    add.hidden = heroes.length >= max_heroes;
    forms[focused].querySelector("input")?.focus();
  };

  // An earlier game may have had other rules, with other classes.
  const isOffered = (/** @type {Recruit} */ known) => classes.some(({ hero }) => hero.class === known.class);
  for (const hero of heroes) if (!isOffered(hero)) hero.class = classes[0].hero.class;
  draw(heroes.length > 0 ? 0 : recruit());
  const hint = h("small", t("recruit-hint", { most: max_heroes }));
  return h("div.stack", list, h("div.row", add, hint));
}

/**
 * @param {Recruit} recruit
 * @param {number} place
 * @param {SetupOptions["classes"]} classes
 * @param {((place: number) => void) | null} dismiss
 */
function heroForm(recruit, place, classes, dismiss) {
  const nth = { number: place + 1 };
  const name = h("input", { value: recruit.name, required: true, autocomplete: "off", dir: "auto" });
  name.oninput = () => (recruit.name = name.value);
  const options = classes.map(({ description, hero }) => ({
    value: hero.class,
    label: [
      heroArt(hero.class),
      h("strong", hero.class_name),
      h("small", description),
      h(
        "small.class-stats",
        t("recruit-stats", { attack: hero.attack, defense: hero.defense, focus: hero.focus, hp: hero.max_hp }),
      ),
    ],
  }));
  return h(
    "div.panel.recruit",
    h(
      "div.recruit-name",
      field(t("recruit-name", nth), name),
      dismiss && h("button.quiet", { type: "button", onclick: () => dismiss(place) }, t("recruit-remove", nth)),
    ),
    choices(t("recruit-class", nth), options, recruit.class, (id) => (recruit.class = id)),
  );
}
