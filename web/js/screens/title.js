import { api } from "../api/client.js";
import { enemyArt, heroArt } from "../game/art.js";
import { h } from "../lib/dom.js";
import { engineStatus } from "../models/status.js";
import { currentProfile, profilePicker } from "../profile.js";

/** @import { Save } from "../api/types.js" */

/** @type {import("../lib/router.js").Screen} */
export default async function titleScreen({ signal }) {
  const [saves, profile] = await Promise.all([api.get("/campaigns"), currentProfile()]);
  const latest = saves.find((save) => save.profile === profile && !save.finished);
  return h(
    "div.page.title",
    h(
      "div.title-window",
      h("img.rose", { src: "/art/emblem.svg", alt: "" }),
      h("div.title-cast", enemyArt("wraith"), heroArt("brawler"), heroArt("poet"), heroArt("warden"), enemyArt("imp")),
    ),
    h(
      "div.stack.title-menu",
      h("hgroup", h("h1", "Wordlight"), h("p", "Write to strike. Speak to bring back the light.")),
      engineStatus(["judge", "scorer"], signal),
      menu(latest),
      h("div.row.spread", await profilePicker(), h("a", { href: "#/saves" }, "Saved games")),
    ),
  );
}

/** @param {Save} [latest] */
function menu(latest) {
  const resume = latest
    ? entry(`/play/${latest.id}`, "Continue", `${latest.name} · ${latest.chapter}`, "emerald", true)
    : entry("/saves", "Continue", "No game in progress yet", "emerald");
  const begin = entry("/new/campaign", "New campaign", "Four lairs stand between you and the dawn", "gold", !latest);
  return h(
    "nav.menu",
    { "aria-label": "Play" },
    latest ? [resume, begin] : [begin, resume],
    entry("/new/skirmish", "Quick skirmish", "One fight, in writing", "ruby"),
    entry("/new/duel", "Quick duel", "One boss, out loud", "sapphire"),
  );
}

/**
 * @param {string} path
 * @param {string} label
 * @param {string} hint
 * @param {string} tone
 */
function entry(path, label, hint, tone, autofocus = false) {
  return h(`a.${tone}`, { href: `#${path}`, autofocus }, h("strong", label), h("small", hint));
}
