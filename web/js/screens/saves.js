import { api, apiUrl } from "../api/client.js";
import { heroArt } from "../game/art.js";
import { h } from "../lib/dom.js";
import { dateFormat } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { quickModeName } from "../lib/names.js";
import { navigate } from "../lib/router.js";
import { currentProfile } from "../profile.js";
import { missingDeck, missingDeckNotice, offerDecks } from "../setup/game-deck.js";
import { field, panel } from "../ui/controls.js";
import { action, confirmed, errorText, notice, toast } from "../ui/feedback.js";

/** @import { Deck, Save } from "../api/types.js" */

const playedAt = dateFormat({ dateStyle: "medium", timeStyle: "short" });

export default async function savesScreen() {
  const [saves, decks] = await Promise.all([api.get("/campaigns"), api.get("/decks")]);
  return h(
    "div.page.narrow",
    h(
      "div.row.spread",
      h("h1", t("saves-heading")),
      h("a.button.primary", { href: "#/new/campaign" }, t("mode-campaign")),
    ),
    h("p.dim", t(saves.length ? "saves-hint" : "saves-none")),
    h(
      "ul.stack.plain",
      saves.map((save) => (save.unreadable ? unreadableEntry(save) : saveEntry(save, decks))),
    ),
    importPanel(decks),
  );
}

/**
 * @param {Save} save
 * @param {Deck[]} decks
 */
function saveEntry(save, decks) {
  const path = { id: save.id };
  const open = save.finished ? "look-back" : "continue";
  const stage = save.mode.type === "campaign" ? save.chapter : quickModeName(save.mode.type);
  return h(
    "li.panel.save",
    h("div.save-party", ...save.heroes.map((hero) => heroArt(hero.class))),
    h(
      "div",
      h("h2", save.name),
      h("p", save.finished ? t("save-finished", { stage }) : stage !== save.name && stage),
      h("small", save.heroes.map(({ name, level }) => t("save-hero", { name, level })).join(" · ")),
      lastPlayed(save),
    ),
    h(
      "div.row",
      h("a.button", { href: `#/play/${save.id}`, ...named(open, save) }, t(`save-${open}`)),
      !save.finished &&
        h("button.quiet", { onclick: () => offerDecks(save, decks), ...named("deck", save) }, t("save-deck")),
      h(
        "a.button.quiet",
        { href: apiUrl("/campaigns/{id}/export", { path }), download: "", ...named("export", save) },
        t("save-export"),
      ),
      deleteButton(save),
    ),
    !save.finished && missingDeckNotice(save, decks),
  );
}

/** @param {Save} save */
function unreadableEntry(save) {
  return h(
    "li.panel.save",
    h("div", h("h2", save.name), lastPlayed(save)),
    h("div.row", deleteButton(save)),
    notice("warn", h("strong", t("save-unreadable")), errorText(save.unreadable)),
  );
}

/** @param {Save} save */
const lastPlayed = (save) => h("p", h("small", playedAt.format(save.played_at * 1000)));

/** @type {(verb: "continue" | "look-back" | "deck" | "export" | "delete", save: Save) => Record<string, string>} */
const named = (verb, save) => ({ "aria-label": t(`save-${verb}-label`, { game: save.name }) });

/** @param {Save} save */
function deleteButton(save) {
  const onclick = action(async () => {
    const warning = t("save-delete-warning", { game: save.name });
    if (!(await confirmed(t("save-delete-question"), warning, t("save-delete")))) return;
    await api.delete("/campaigns/{id}", { path: { id: save.id } });
    navigate("/saves");
  });
  return h("button.quiet", { onclick, ...named("delete", save) }, t("save-delete"));
}

/** @param {Deck[]} decks */
function importPanel(decks) {
  const errors = h("div");
  const input = h("input", { type: "file" });
  const upload = async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    input.value = "";
    const game = await api.post("/campaigns/import", { body: file, query: { profile: await currentProfile() } });
    toast(t("saves-imported", { game: game.name }), "good");
    if (game.view.scene.type === "finale" || !missingDeck(game, decks)) return navigate("/saves");
    offerDecks(game, decks).addEventListener("close", () => location.hash === "#/saves" && navigate("/saves"));
  };
  input.onchange = action(upload, errors);
  return panel(t("saves-import"), field(t("saves-import-file"), input, t("saves-import-hint")), errors);
}
