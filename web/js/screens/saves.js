import { api, apiUrl } from "../api/client.js";
import { heroArt } from "../game/art.js";
import { h } from "../lib/dom.js";
import { titled } from "../lib/format.js";
import { navigate } from "../lib/router.js";
import { currentProfile } from "../profile.js";
import { field, panel } from "../ui/controls.js";
import { action, confirmed, toast } from "../ui/feedback.js";

/** @import { Save } from "../api/types.js" */

const playedAt = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export default async function savesScreen() {
  const saves = await api.get("/campaigns");
  return h(
    "div.page.narrow",
    h("div.row.spread", h("h1", "Saved games"), h("a.button.primary", { href: "#/new/campaign" }, "New campaign")),
    h("p.dim", saves.length ? "Every turn is saved as you play." : "Nothing yet. Every turn is saved as you play."),
    h("ul.stack.plain", saves.map(saveEntry)),
    importPanel(),
  );
}

/** @param {Save} save */
function saveEntry(save) {
  const path = { id: save.id };
  const remove = action(async () => {
    if (!(await confirmed("Delete this game?", `“${save.name}” will be gone for good.`, "Delete"))) return;
    await api.delete("/campaigns/{id}", { path });
    navigate("/saves");
  });
  const named = (/** @type {string} */ verb) => ({ "aria-label": `${verb} ${save.name}` });
  const open = save.finished ? "Look back on" : "Continue";
  return h(
    "li.panel.save",
    h("div.save-party", ...save.heroes.map((hero) => heroArt(hero.class))),
    h(
      "div",
      h("h2", save.name),
      h("p", save.mode.type === "campaign" ? save.chapter : titled(save.mode.type), save.finished && " · Finished"),
      h("small", save.heroes.map((hero) => `${hero.name}, level ${hero.level}`).join(" · ")),
      h("p", h("small", playedAt.format(save.played_at * 1000))),
    ),
    h(
      "div.row",
      h("a.button", { href: `#/play/${save.id}`, ...named(open) }, save.finished ? "Look back" : open),
      h(
        "a.button.quiet",
        { href: apiUrl("/campaigns/{id}/export", { path }), download: "", ...named("Export") },
        "Export",
      ),
      h("button.quiet", { onclick: remove, ...named("Delete") }, "Delete"),
    ),
  );
}

function importPanel() {
  const errors = h("div");
  const input = h("input", { type: "file" });
  const upload = async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    input.value = "";
    const { name } = await api.post("/campaigns/import", { body: file, query: { profile: await currentProfile() } });
    toast(`Imported “${name}”.`, "good");
    navigate("/saves");
  };
  input.onchange = action(upload, errors);
  return panel("Import a game", field("Exported game", input, "It is added beside the others."), errors);
}
