import { api, apiUrl } from "../api/client.js";
import { heroArt } from "../game/art.js";
import { h } from "../lib/dom.js";
import { dateFormat } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { quickModeName } from "../lib/names.js";
import { navigate } from "../lib/router.js";
import { currentProfile } from "../profile.js";
import { field, panel } from "../ui/controls.js";
import { action, confirmed, toast } from "../ui/feedback.js";

/** @import { Save } from "../api/types.js" */

const playedAt = dateFormat({ dateStyle: "medium", timeStyle: "short" });

export default async function savesScreen() {
  const saves = await api.get("/campaigns");
  return h(
    "div.page.narrow",
    h(
      "div.row.spread",
      h("h1", t("saves-heading")),
      h("a.button.primary", { href: "#/new/campaign" }, t("mode-campaign")),
    ),
    h("p.dim", t(saves.length ? "saves-hint" : "saves-none")),
    h("ul.stack.plain", saves.map(saveEntry)),
    importPanel(),
  );
}

/** @param {Save} save */
function saveEntry(save) {
  const path = { id: save.id };
  const remove = action(async () => {
    const warning = t("save-delete-warning", { game: save.name });
    if (!(await confirmed(t("save-delete-question"), warning, t("save-delete")))) return;
    await api.delete("/campaigns/{id}", { path });
    navigate("/saves");
  });
  /** @param {"continue" | "look-back" | "export" | "delete"} verb */
  const named = (verb) => ({ "aria-label": t(`save-${verb}-label`, { game: save.name }) });
  const open = save.finished ? "look-back" : "continue";
  const stage = save.mode.type === "campaign" ? save.chapter : quickModeName(save.mode.type);
  return h(
    "li.panel.save",
    h("div.save-party", ...save.heroes.map((hero) => heroArt(hero.class))),
    h(
      "div",
      h("h2", save.name),
      h("p", save.finished ? t("save-finished", { stage }) : stage),
      h("small", save.heroes.map(({ name, level }) => t("save-hero", { name, level })).join(" · ")),
      h("p", h("small", playedAt.format(save.played_at * 1000))),
    ),
    h(
      "div.row",
      h("a.button", { href: `#/play/${save.id}`, ...named(open) }, t(`save-${open}`)),
      h(
        "a.button.quiet",
        { href: apiUrl("/campaigns/{id}/export", { path }), download: "", ...named("export") },
        t("save-export"),
      ),
      h("button.quiet", { onclick: remove, ...named("delete") }, t("save-delete")),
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
    toast(t("saves-imported", { game: name }), "good");
    navigate("/saves");
  };
  input.onchange = action(upload, errors);
  return panel(t("saves-import"), field(t("saves-import-file"), input, t("saves-import-hint")), errors);
}
