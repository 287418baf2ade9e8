import { api, apiUrl } from "../api/client.js";
import { fill, h } from "../lib/dom.js";
import { languageName, plural } from "../lib/format.js";
import { navigate } from "../lib/router.js";
import { ImportForm } from "../study/import.js";
import { cardTable, drillPath, duelPath } from "../study/widgets.js";
import { field, panel } from "../ui/controls.js";
import { action, confirmed, openDialog } from "../ui/feedback.js";

/** @import { Deck } from "../api/types.js" */

const TONES = ["sapphire", "ruby", "emerald", "amethyst", "amber"];
const MOST_CARDS_LISTED = 500;

export default async function decksScreen() {
  const decks = await api.get("/decks");
  return h("div.page", h("h1", "Decks"), importPanel(), h("ul.deck-shelf.plain", decks.map(deckPane).reverse()));
}

function importPanel() {
  const form = h("div");
  /**
   * @param {Blob} file
   * @param {string} name
   */
  const open = (file, name) => {
    fill(form, new ImportForm(file, name).element);
    form.querySelector("input")?.focus();
  };
  /** @param {FileList | null | undefined} files */
  const openFirst = (files) => files?.[0] && open(files[0], files[0].name.replace(/(.)\.\w+$/, "$1"));

  // Cleared before each choice, so that a file mended and chosen again is read again.
  const picker = h("input", { type: "file", onclick: () => (picker.value = "") });
  picker.onchange = () => openFirst(picker.files);
  const pasted = h("textarea", {
    rows: 3,
    required: true,
    dir: "auto",
    placeholder: "the cat, el gato\nthe dog, el perro",
  });
  const readPasted = action(() => open(new Blob([pasted.value]), `List of ${today()}`));

  const element = panel(
    "Bring your own words",
    h(
      "div.grid",
      h("div.drop-zone", field("Choose or drop a file", picker, "CSV, TSV, Excel, or an Anki package with its audio.")),
      h(
        "form.stack",
        { onsubmit: readPasted },
        field("Or paste a list", pasted, "A cue and its answer on each line, from a spreadsheet or Quizlet."),
        h("div", h("button", "Preview")),
      ),
    ),
    form,
  );
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFirst(event.dataTransfer.files);
  };
  return element;
}

function today() {
  return new Date().toLocaleString("en-GB", { day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" });
}

/**
 * @param {Deck} deck
 * @param {number} index
 */
function deckPane(deck, index) {
  const named = (/** @type {string} */ verb) => ({ "aria-label": `${verb} ${deck.name}` });
  const path = { id: deck.id };
  const browse = action(async () => {
    const cards = await api.get("/decks/{id}/cards", { path });
    openDialog(deck.name, cardTable(cards.slice(0, MOST_CARDS_LISTED), cards.length, deck.lang));
  });
  const remove = action(async () => {
    const text = `What was learnt from “${deck.name}” is kept. Saved games that use it go on with a starter deck.`;
    if (!(await confirmed("Remove this deck?", text, "Remove"))) return;
    await api.delete("/decks/{id}", { path });
    navigate("/decks");
  });
  const csv = { href: apiUrl("/decks/{id}/cards.csv", { path }), download: `${deck.name}.csv` };
  return h(
    "li.deck",
    { class: TONES[index % TONES.length] },
    h("h2", { dir: "auto" }, deck.name),
    h("p", `${languageName(deck.lang)} · ${plural(deck.cards, "card")}`),
    h("span.tag", deck.starter ? "Model-written" : "Imported"),
    h(
      "div.row.centred",
      h("a.button.primary", { href: `#${duelPath(deck)}`, ...named("Duel with") }, "Duel"),
      h("a.button", { href: `#${drillPath(deck, "/decks")}`, ...named("Drill") }, "Drill"),
    ),
    h(
      "div.row.centred.minor",
      h("button.quiet.small", { onclick: browse, ...named("Cards of") }, "Cards"),
      h("a.button.quiet.small", { ...csv, ...named("Export") }, "Export"),
      !deck.starter && h("button.quiet.small", { onclick: remove, ...named("Remove") }, "Remove"),
    ),
  );
}
