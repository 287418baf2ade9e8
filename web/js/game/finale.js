import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { figures, panel } from "../ui/controls.js";
import { heroArt } from "./art.js";

/** @import { Campaign, Figures } from "../api/types.js" */

const AGAIN = { campaign: "campaign", quick_skirmish: "skirmish", quick_duel: "duel" };

/** @type {import("./scene.js").SceneMaker} */
export function finaleScene({ session }) {
  const { campaign } = session;
  const { view } = campaign;
  const { won, title, text } = session.scene("finale");
  const lostDuel = !won && view.mode.type === "quick_duel";
  const element = h(
    "div.stack.finale",
    { class: won ? "won" : "lost" },
    h(
      "div.title-window",
      h("img.rose", { src: "/art/emblem.svg", alt: "" }),
      h("div.title-cast", ...view.party.map((hero) => heroArt(hero.class))),
    ),
    h("h2", title),
    h("p.story", text),
    h(
      "div.row.centred",
      h("a.button.primary", { href: `#/new/${AGAIN[view.mode.type]}`, autofocus: true }, "Play again"),
      lostDuel && drillLink(campaign),
      h("a.button", { href: "#/" }, "Back to the title"),
    ),
    lostDuel && h("p.dim", "Too hard? Play again with Assist ticked, for a gentler ruleset."),
    figures(tally(view.figures)),
    h("div.grid", highlights(campaign)),
  );
  return { element, update() {}, async perform() {} };
}

/**
 * Practice on the deck's weakest cards, and then back to the game.
 * @param {Campaign} campaign
 */
export function drillLink({ id, deck }) {
  return h("a.button", { href: `#/drill?${new URLSearchParams({ deck, back: `/play/${id}` })}` }, "Drill weak phrases");
}

/**
 * The figures that this run has something to say about.
 * @param {Figures} run
 */
function tally(run) {
  /** @type {[string, number][]} */
  const all = [
    ["Actions written", run.written_actions],
    ["Words used", run.words_used],
    ["Enemies beaten", run.enemies_beaten],
    ["Weaknesses found", run.weaknesses_found],
    ["Cards spoken", run.spoken_cards],
    ["Cards typed", run.typed_cards],
    ["Mean speech score", Math.round(run.mean_speech_score ?? 0)],
    ["Phrases mastered", run.phrases_mastered.length],
    ["Duels won", run.duels_won],
    ["With the assist", run.assisted_duels],
    ["Defeats", run.defeats],
  ];
  return all.filter(([, count]) => count > 0);
}

/** @param {Campaign} campaign */
function highlights({ view, lang, deck_lang }) {
  const { best_strikes, favourite_words, phrases_mastered } = view.figures;
  const strikes = best_strikes.map(({ action, hero, enemy, damage }) =>
    h("li", h("q", { lang }, action), h("small", `${hero} against ${enemy}: ${plural(damage, "damage", "damage")}`)),
  );
  return [
    strikes.length > 0 && panel("Best strikes", h("ol.best-strikes", strikes)),
    wordPanel("Favourite words", favourite_words, lang),
    wordPanel("Phrases mastered", phrases_mastered, deck_lang),
  ];
}

/**
 * @param {string} title
 * @param {string[]} words
 * @param {string} lang
 */
function wordPanel(title, words, lang) {
  return (
    words.length > 0 &&
    panel(title, h("ul.row.plain.keepsakes", { lang }, ...words.map((word) => h("li.tag.gold", word))))
  );
}
