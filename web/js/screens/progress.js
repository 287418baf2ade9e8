import { api, apiUrl } from "../api/client.js";
import { fill, h } from "../lib/dom.js";
import { number, plural } from "../lib/format.js";
import { currentProfile, profilePicker } from "../profile.js";
import { forecastChart, scoreChart, wordsChart } from "../study/charts.js";
import { answerText, drillPath, duelPath, firstOf } from "../study/widgets.js";
import { field, figures, meter, panel, select, table } from "../ui/controls.js";
import { action } from "../ui/feedback.js";

/** @import { Deck, PhraseProgress, Progress } from "../api/types.js" */

/** @param {import("../lib/router.js").Visit} visit */
export default async function progressScreen({ query }) {
  const profile = await currentProfile();
  const utc_offset = -new Date().getTimezoneOffset();
  /** @param {string} [deck] */
  const load = (deck) => api.get("/profiles/{id}/progress", { path: { id: profile }, query: { deck, utc_offset } });
  const [decks, progress] = await Promise.all([api.get("/decks"), load(query.get("deck") ?? undefined)]);

  const body = h("div.stack", sections(progress));
  const deck = select(
    decks.map(({ id, name }) => [id, name]),
    progress.deck.id,
  );
  deck.onchange = action(async () => {
    // The arrow keys can move on while a deck loads.
    for (let shown; shown !== deck.value;) fill(body, sections(await load((shown = deck.value))));
  });
  return h(
    "div.page",
    h("div.row.spread", h("h1", "Progress"), await profilePicker()),
    h("div.deck-choice", field("Deck", deck)),
    body,
    teacherPanel(profile),
  );
}

/** @param {Progress} progress */
function sections(progress) {
  const { days, forecast } = progress;
  if (!days.length) return overview(progress);
  const charts = [scoreChart(days), wordsChart(days), forecastChart(forecast)];
  return [
    overview(progress),
    h("div.grid", ...charts.map((chart) => h("div.panel", chart))),
    h("div.grid", weakestPanel(progress), duePanel(progress)),
  ];
}

/** @param {Progress} progress */
function overview({ deck, standings }) {
  const met = deck.cards - standings.new;
  return panel(
    met ? `${number(met)} of ${plural(deck.cards, "phrase")} met` : "No phrase met yet",
    meter({ label: "Phrases met", value: met, max: deck.cards, tone: "emerald" }),
    figures([
      ["Mastered", number(standings.mastered)],
      ["Learning", number(standings.learning)],
      ["Due", number(standings.due)],
      ["Missed last time", number(standings.weak)],
      ["Not met", number(standings.new)],
    ]),
    h(
      "div.row",
      h("a.button.primary", { href: `#${duelPath(deck)}` }, "Duel with this deck"),
      h("a.button", { href: drillLink(deck) }, "Drill"),
      h("small", "Every card that you answer in a duel or a drill counts here."),
    ),
  );
}

/** @param {Progress} progress */
function weakestPanel({ deck, weakest }) {
  const rows = weakest.map((phrase) => [
    answerText(phrase, deck.lang),
    `${phrase.misses} of ${phrase.reviews}`,
    phrase.mean_score === null ? "Typed" : Math.round(phrase.mean_score),
  ]);
  return panel(
    "Weakest phrases",
    rows.length > 0 && h("div", h("a.button", { href: drillLink(deck) }, "Drill these")),
    rows.length
      ? table("Weakest phrases", ["Phrase", "Missed", "Score"], rows)
      : h("p.dim", "None is giving you trouble."),
  );
}

/** @param {Progress} progress */
function duePanel({ deck, due, standings }) {
  const row = (/** @type {PhraseProgress} */ phrase) => [h("bdi", phrase.cue), phrase.complexity];
  return panel(
    "Due now",
    h("p.dim", due.length ? "Your next duel deals these first." : "Nothing is due. Your next duel teaches new cards."),
    due.length > 0 && table(`Due in ${deck.name}`, ["Cue", "Level"], due.map(row)),
    firstOf(due.length, standings.due + standings.weak),
  );
}

/** @param {number} profile */
function teacherPanel(profile) {
  const download = "wordlight-progress.csv";
  return panel(
    "For a teacher",
    h("p.dim", "A spreadsheet with a row for each phrase met: its reviews, misses, mean score and due date."),
    h(
      "div.row",
      h("a.button", { href: apiUrl("/progress.csv", { query: { profile } }), download }, "This learner's CSV"),
      h("a.button", { href: apiUrl("/progress.csv"), download }, "Every learner's CSV"),
    ),
  );
}

/** @param {Deck} deck */
function drillLink(deck) {
  return `#${drillPath(deck, `/progress?${new URLSearchParams({ deck: deck.id })}`)}`;
}
