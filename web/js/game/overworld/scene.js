import { api } from "../../api/client.js";
import { fill, focusWithin, h, redraw, svg } from "../../lib/dom.js";
import { number } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { play } from "../../lib/sounds.js";
import { createMap } from "../../map/index.js";
import { storyText } from "../../reading/story-text.js";
import { errorText, notice, toast } from "../../ui/feedback.js";
import { flourish, pause } from "../effects.js";
import { objectivePanel, partyStrip, placePanel, routeCard } from "./panels.js";
import { showSaid } from "./talk.js";

/** @import { GameEvent, Reply } from "../../api/types.js" */
/** @import { SceneContext, SceneMaker } from "../scene.js" */

const DIE_MS = 1300;
const ARRIVAL_MS = 700;
const LINES_SHOWN = 2;

/** @type {Partial<Record<GameEvent["type"], import("../../lib/sounds.js").Sound>>} */
const TOWN_SOUNDS = { bought: "coin", sold: "coin", rested: "heal" };

/**
 * A game keeps one map from fight to fight, so that the camera stays where the player left it.
 * @type {WeakMap<object, Overland>}
 */
const overlands = new WeakMap();

/** @type {SceneMaker} */
export function overworldScene(context) {
  const scene = overlands.get(context.session) ?? new Overland(context);
  overlands.set(context.session, scene);
  return scene;
}

class Overland {
  #session;
  #map;
  #window = h("div.map-window");
  #panels = h("div.stack.map-panels");
  #destination = h("div.destination");
  #news = h("div.news", { role: "log", "aria-label": t("news-label") });
  /** @type {number | null} */
  #selected = null;

  /** @param {SceneContext} context */
  constructor({ session, chart }) {
    if (!chart) throw new TypeError("Only a campaign has a map.");
    this.#session = session;
    this.#map = createMap(chart, {
      onSelect: (cell) => this.#preview(cell),
      onActivate: (cell) => session.choose({ type: "travel", cell }).catch((error) => toast(errorText(error), "warn")),
    });
    session.signal.addEventListener("abort", () => this.#map.destroy());
    this.#window.append(this.#map.element, this.#destination);
    this.element = h("div.overworld", h("div.stack", this.#panels, this.#news), this.#window);
  }

  update() {
    const session = this.#session;
    const overworld = session.scene("map");
    this.#selected = null;
    this.#map.select(null);
    this.#destination.replaceChildren();
    this.#drawMap([]);
    redraw(this.#panels, objectivePanel(session, overworld), placePanel(session, overworld), partyStrip(session));
    if (document.activeElement === document.body) focusWithin(this.#panels);
    fill(this.#news, ...session.view.log.slice(-LINES_SHOWN).map((line) => h("p", storyText(line))));
  }

  /** @param {Reply} reply */
  async perform(reply) {
    const { events } = reply;
    await showSaid(this.#session, reply);
    for (const event of events) {
      const sound = TOWN_SOUNDS[event.type];
      if (sound) {
        play(sound);
        toast(event.text, "good");
      } else if (event.type === "travelled") {
        this.#drawMap(event.path);
        if (events.length > 1) await pause(ARRIVAL_MS);
      } else if (event.type === "explored") {
        play("dice");
        flourish(this.#window, die(event.roll));
        await pause(DIE_MS);
      }
    }
  }

  /** @param {number[]} route */
  #drawMap(route) {
    const { scene, objective } = this.#session.view;
    if (scene.type !== "map") return;
    const { lit, explored, lairs, here } = scene;
    const roads = objective.fork?.roads ?? [];
    this.#map.update({ lit, explored, lairs, party: here.cell, objective: objective.cell, roads, route });
  }

  /** @param {number} cell */
  async #preview(cell) {
    this.#selected = cell;
    const path = { ...this.#session.path, cell };
    const route = await api.get("/campaigns/{id}/route/{cell}", { path }).catch(errorText);
    if (this.#selected !== cell) return;
    const isRefused = route instanceof Node;
    this.#drawMap(isRefused ? [] : route.path);
    fill(
      this.#destination,
      isRefused ? notice("info", route) : route.path.length > 1 && routeCard(this.#session, route),
    );
  }
}

/** @param {number} roll */
function die(roll) {
  return h(
    "div.d20",
    svg(
      "svg",
      { viewBox: "-50 -50 100 100" },
      svg("path.d20-body", { d: "M0-47 41-23.5V23.5L0 47-41 23.5V-23.5Z" }),
      svg("path.d20-face", { d: "M0-28 25 16H-25Z" }),
      svg("path", { d: "M0-47V-28L41-23.5 25 16 41 23.5M25 16 0 47-25 16-41 23.5M-25 16-41-23.5 0-28" }),
      svg("text", { y: 10 }, number(roll)),
    ),
  );
}
