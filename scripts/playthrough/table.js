// One campaign on one server.

import { setTimeout as sleep } from "node:timers/promises";

/** @import { Campaign, Card, Choice, GameEvent, NewCampaign, Reply, Status } from "../../web/js/api/types.js" */

export class Refusal extends Error {
  /**
   * @param {string} path
   * @param {{ error: string, code: string }} body
   */
  constructor(path, { error, code }) {
    super(`${path}: ${error}`);
    this.code = code;
  }
}

export class Table {
  #url;
  #onEvents;
  /** @type {Campaign | undefined} */
  #campaign;
  /** @type {GameEvent[]} What the last turn brought. */
  events = [];

  /**
   * @param {string} url
   * @param {(events: GameEvent[]) => void} onEvents
   */
  constructor(url, onEvents) {
    this.#url = url;
    this.#onEvents = onEvents;
  }

  get campaign() {
    if (!this.#campaign) throw new Error("No campaign has been started.");
    return this.#campaign;
  }

  get view() {
    return this.campaign.view;
  }

  /** @param {"judge" | "scorer"} role */
  async awaitEngine(role) {
    /** @type {Status} */
    let status = await this.#ask(`/engines/start?only=${role}`, "");
    while (status[role].state !== "ready") {
      if (status[role].state === "failed") throw new Error(`The ${role} failed: ${JSON.stringify(status[role])}`);
      await sleep(500);
      status = await this.#ask("/status");
    }
    console.log(`The ${role} is ${status[role].name}.`);
  }

  /** @param {NewCampaign} request */
  async start(request) {
    this.#campaign = await this.#ask("/campaigns", JSON.stringify(request));
  }

  /** @returns {Promise<Card[]>} */
  cards() {
    return this.#ask(`/decks/${this.campaign.deck}/cards`);
  }

  /** @param {Choice} choice */
  choose(choice) {
    return this.play("choose", { choice });
  }

  /**
   * @param {"choose" | "strike" | "type"} route
   * @param {object} fields
   */
  play(route, fields) {
    return this.#turn(route, JSON.stringify({ ...fields, turn: this.campaign.turn }));
  }

  /**
   * @param {number} card
   * @param {Uint8Array<ArrayBuffer>} recording
   */
  speak(card, recording) {
    return this.#turn(`speak?turn=${this.campaign.turn}&card=${card}`, recording);
  }

  /**
   * @param {string} route
   * @param {BodyInit} body
   */
  async #turn(route, body) {
    /** @type {Reply} */
    const { campaign, events } = await this.#ask(`/campaigns/${this.campaign.id}/${route}`, body);
    [this.#campaign, this.events] = [campaign, events];
    this.#onEvents(events);
    return events;
  }

  /**
   * @param {string} path
   * @param {BodyInit} [body] Makes it a POST.
   */
  async #ask(path, body) {
    const response = await fetch(`${this.#url}/api/v1${path}`, { method: body === undefined ? "GET" : "POST", body });
    if (!response.ok) throw new Refusal(path, await response.json());
    return response.json();
  }
}
