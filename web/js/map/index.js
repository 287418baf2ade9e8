// The map: a stained-glass window that the party lights as it travels. It draws what it is told and computes no rule.

import { h, uniqueId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { Camera } from "./camera.js";
import { cellAt, distance } from "./chart.js";
import { createControls } from "./controls.js";
import { describe } from "./describe.js";
import { listenToPointers } from "./gestures.js";
import { Glass } from "./glass.js";
import { KEYS, listenToKeys } from "./keys.js";
import { Pins } from "./pins.js";

/** @import { Chart } from "../api/types.js" */
/** @import { Journey } from "./chart.js" */
/** @import { Commands } from "./keys.js" */

/**
 * @typedef {object} Listeners
 * @property {(cell: number) => void} [onSelect] The player chose a cell, which may be water or out of reach.
 * @property {(cell: number) => void} [onActivate] The player asked to go to a reachable cell.
 */

/**
 * Makes a map that fills the element it is put in.
 * @param {Chart} chart
 * @param {Listeners} listeners
 */
export function createMap(chart, listeners) {
  // Whatever a world calls its capital, the story and the panels know it as the City of Light.
  const [city, ...towns] = chart.towns;
  return new WorldMap({ ...chart, towns: [{ ...city, name: t("map-emblem-city") }, ...towns] }, listeners);
}

class WorldMap {
  #chart;
  #listeners;
  #camera;
  #glass;
  #pins;
  #controls;
  #resizes;
  #status = h("p.visually-hidden", { role: "status" });
  /** @type {Journey} */
  #journey;
  /** @type {number | null} */
  #chosen = null;
  #danger = false;
  #started = false;

  /**
   * @param {Chart} chart
   * @param {Listeners} listeners
   */
  constructor(chart, listeners) {
    this.#chart = chart;
    this.#listeners = listeners;
    this.#journey = { lit: [], explored: [], party: chart.towns[0].cell, lairs: [], objective: null, route: [] };
    this.#camera = new Camera(chart, () => [this.#glass, this.#pins].forEach((part) => part.follow()));
    this.#glass = new Glass(chart, this.#camera);
    this.#pins = new Pins(chart, this.#camera);

    const help = h(
      "p",
      { id: uniqueId(), hidden: true },
      KEYS.map(([key, effect]) => [t("map-key-help", { key, effect }), " "]),
    );
    const stage = h(
      "div.map-stage",
      {
        role: "application",
        tabindex: 0,
        "aria-label": t("map-label", { land: chart.name }),
        "aria-describedby": help.id,
      },
      h("div", { "aria-hidden": true }, this.#glass.element, this.#pins.element),
    );
    const commands = this.#commands();
    this.#controls = createControls(chart, this.#camera, commands);
    listenToKeys(stage, chart, this.#camera, commands);
    listenToPointers(stage, this.#camera, {
      onTap: (point) => this.#tap(cellAt(chart, point)),
      onHover: (point) => this.#pins.hover(point && cellAt(chart, point)),
    });
    // A map that is off the page, as during a fight, has no size and keeps its camera.
    this.#resizes = new ResizeObserver(([{ contentRect }]) => contentRect.width && this.#camera.resize(contentRect));
    this.#resizes.observe(stage);
    this.element = h("div.map", stage, this.#controls.element, help, this.#status);
  }

  /**
   * Shows what has changed. If the party has moved, it walks there along this route or the last.
   * @param {Partial<Journey>} changes
   */
  update(changes) {
    const before = this.#journey;
    const { party, route } = (this.#journey = { ...before, ...changes });
    if (!this.#started) {
      this.#camera.centre = this.#chart.cells[party].centre;
      this.#pins.walk([party]);
    } else if (party !== before.party) {
      const way = [route, before.route].find((cells) => cells.includes(party)) ?? [party];
      this.#pins.walk([before.party, ...way.slice(way.indexOf(before.party) + 1, way.indexOf(party)), party]);
    }
    this.#started = true;
    this.#pins.show(this.#journey);
    this.#repaint();
  }

  /**
   * Outlines a cell, or none, without telling the listener.
   * @param {number | null} id
   */
  select(id) {
    this.#chosen = id;
    this.#pins.choose(id);
  }

  /** @param {number} id */
  centreOn(id) {
    this.#camera.glide(this.#chart.cells[id].centre);
  }

  /** @param {number} id */
  describe(id) {
    return describe(this.#chart, this.#journey, id);
  }

  destroy() {
    this.#resizes.disconnect();
    this.#glass.destroy();
    this.element.remove();
  }

  /** @returns {Commands} */
  #commands() {
    const current = () => this.#chosen ?? this.#journey.party;
    /** @param {number} id */
    const choose = (id) => {
      this.#choose(id);
      this.#camera.keepInView(this.#chart.cells[id].centre);
    };
    return {
      current,
      choose,
      activate: () => this.#activate(current()),
      places: () => this.#places(),
      findParty: () => {
        this.#choose(this.#journey.party);
        this.#camera.closeIn(this.#chart.cells[this.#journey.party].centre);
      },
      toggleDanger: () => {
        this.#danger = !this.#danger;
        this.#controls.showDanger(this.#danger);
        this.#repaint();
      },
    };
  }

  /** @param {number} id */
  #tap(id) {
    if (id === this.#chosen) this.#activate(id);
    else this.#choose(id);
  }

  /** @param {number} id */
  #choose(id) {
    this.select(id);
    this.#status.textContent = this.describe(id).text;
    this.#listeners.onSelect?.(id);
  }

  /** @param {number} id */
  #activate(id) {
    if (this.#chart.cells[id].reachable) this.#listeners.onActivate?.(id);
    else this.#status.textContent = t("map-cannot-go");
  }

  #places() {
    const { cells, towns } = this.#chart;
    const { objective, roads = [], lairs, party } = this.#journey;
    /** @param {number} id */
    const away = (id) => distance(cells[id].centre, cells[party].centre);
    const nearestFirst = towns.map(({ cell }) => cell).sort((a, b) => away(a) - away(b));
    return [...new Set([party, objective ?? party, ...[...roads, ...lairs].map(({ cell }) => cell), ...nearestFirst])];
  }

  #repaint() {
    const { lit, explored, lairs } = this.#journey;
    this.#glass.show({ lit, explored, lairs: lairs.map(({ cell }) => cell), danger: this.#danger });
  }
}
