import { fill, h } from "../lib/dom.js";
import { number, titled } from "../lib/format.js";
import { choices, figures } from "../ui/controls.js";
import { openDialog } from "../ui/feedback.js";
import { enemyArt } from "./art.js";
import { badgeList, loreTags } from "./widgets.js";

/** @import { BestiaryEntry } from "../api/types.js" */

/** @param {BestiaryEntry[]} entries */
export function openBestiary(entries) {
  const met = entries.filter((entry) => entry.known);
  const first = Math.max(0, entries.indexOf(met[0]));
  const page = h("div.stack.beast", { "aria-live": "polite" }, entryPage(entries[first]));
  const options = entries.map((entry, value) => ({
    value,
    label: [figure(entry), h("small", entry.known?.name ?? "Not met")],
  }));
  const index = choices(`${met.length} of ${entries.length} met`, options, first, (place) =>
    fill(page, entryPage(entries[place])),
  );
  openDialog("Bestiary", h("div.bestiary", page, index)).classList.add("wide");
}

/** @param {BestiaryEntry} entry */
function figure(entry) {
  const art = enemyArt(entry.figure);
  art.classList.toggle("unlit", !entry.known);
  return art;
}

/** @param {BestiaryEntry} entry */
function entryPage(entry) {
  const { known, category } = entry;
  const portrait = (/** @type {(Node | false)[]} */ ...lines) => h("div.portrait", figure(entry), h("div", lines));
  if (!known) return portrait(h("h3", "Not met yet"), h("small", titled(category)), h("p", "Its pane is still dark."));
  return [
    portrait(
      h("h3", known.name),
      h(
        "small",
        `${titled(category)} · CR ${number(known.cr)} · AC ${known.ac} · ${known.hp} HP · ${known.beaten} beaten`,
      ),
      h("p", known.description),
    ),
    h("div.row", loreTags(known.lore)),
    figures(Object.entries(known.abilities).map(([ability, score]) => [titled(ability), score])),
    badgeList([
      ...known.traits,
      { name: "Moves", text: known.moves.join(", ") },
      { name: "Haunts", text: known.biomes.map(titled).join(", ") },
    ]),
  ];
}
