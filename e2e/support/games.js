// Starts games and plays them over the API, to bring a test quickly to the screen that it is about.

import { startChatServer } from "./mocks.js";
import { test as base, expect } from "./test.js";

/** @import { APIRequestContext, Page } from "@playwright/test" */
/** @import { Campaign, Duel, Reply, Skirmish, View } from "../../web/js/api/types.js" */

const MOST_TURNS = 1500;

/** @typedef {Awaited<ReturnType<typeof startChatServer>>} ChatServer */

/** A test that asks for `chat` has a mock chat server for its judge. */
export const test = /** @type {typeof base.extend<{ chat: ChatServer }>} */ (base.extend)({
  chat: async ({ request }, use) => {
    const chat = await startChatServer();
    await request.patch("/api/v1/settings", { data: { judge: "chat", chat_url: chat.url, chat_model: "mock" } });
    await use(chat);
    chat.stop();
  },
});

/**
 * Waits for a real model, which a first run has to download.
 * @param {APIRequestContext} request
 * @param {"judge" | "scorer"} role
 */
export async function awaitEngine(request, role) {
  const timeout = 600_000;
  base.info().setTimeout(timeout);
  await request.post("/api/v1/engines/start");
  const engine = async () => (await (await request.get("/api/v1/status")).json())[role];
  await expect.poll(async () => (await engine()).state, { timeout }).toMatch(/ready|failed/);
  expect(await engine()).toMatchObject({ state: "ready" });
}

export class Game {
  /**
   * @param {APIRequestContext} request
   * @param {Campaign} campaign
   */
  constructor(request, campaign) {
    this.request = request;
    this.campaign = campaign;
    this.url = `/#/play/${campaign.id}`;
    this.path = `/api/v1/campaigns/${campaign.id}`;
  }

  /**
   * @param {APIRequestContext} request
   * @param {View["mode"]["type"]} type
   * @param {{ mode?: object, [field: string]: unknown }} [options]
   */
  static async start(request, type, { mode, ...options } = {}) {
    const data = { mode: { type, ...mode }, heroes: [{ name: "Wren", class: "brawler" }], seed: 7, ...options };
    return new Game(request, await answerOf(request.post("/api/v1/campaigns", { data })));
  }

  /** The game as the server has it now. */
  async view() {
    this.campaign = await answerOf(this.request.get(this.path));
    return this.campaign.view;
  }

  /**
   * Follows the objective, and wins every fight unless it `fumbles` its duels. It may strike `feebly`.
   * @param {(view: View) => unknown} isThere
   */
  async playUntil(isThere, { fumbles = false, feebly = false } = {}) {
    await this.view();
    for (let turns = 0; !isThere(this.campaign.view); turns++) {
      expect(turns, "The game never got there").toBeLessThan(MOST_TURNS);
      const { scene, party, objective } = this.campaign.view;
      const trainee = party.findIndex((hero) => hero.unspent_levels > 0);
      if (scene.type === "duel") await this.#answer(scene, fumbles);
      else if (scene.type === "skirmish")
        await this.#strike(
          scene.foes.findIndex((foe) => foe.standing),
          feebly,
        );
      else if (trainee >= 0) await this.#turn("choose", { choice: { type: "train", hero: trainee, stat: "attack" } });
      else await this.#turn("choose", { choice: objective.step?.choice });
    }
    return this.campaign.view;
  }

  /**
   * @param {number} target
   * @param {boolean} feebly
   */
  #strike(target, feebly) {
    const freshWords = [..."abcdefgh"].map((letter) => letter + "x" + this.campaign.turn.toString(36));
    return this.#turn("strike", { target, text: feebly ? "hit" : freshWords.join(" ") });
  }

  /**
   * @param {Duel} duel
   * @param {boolean} fumbles
   */
  async #answer({ hand }, fumbles) {
    const { id: card, needs_study } = hand.reduce((a, b) => (b.complexity > a.complexity ? b : a));
    const { events, campaign } = await this.#turn("choose", {
      choice: { type: needs_study ? "study" : "reveal", card },
    });
    const { scene } = campaign.view;
    const shown = scene.type === "duel" ? scene.hand.find(({ id }) => id === card) : null;
    const answer = shown?.answer ?? events.find((event) => event.type === "card_taught")?.answer;
    await this.#turn("type", { card, text: fumbles ? "zzz" : answer });
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async #turn(route, body) {
    const data = { ...body, turn: this.campaign.turn };
    /** @type {Reply} */
    const reply = await answerOf(this.request.post(`${this.path}/${route}`, { data }));
    this.campaign = reply.campaign;
    return reply;
  }
}

/**
 * Opens the first quick skirmish that suits a test.
 * @param {Page} page
 * @param {APIRequestContext} request
 * @param {Parameters<typeof Game.start>[2]} options
 * @param {(skirmish: Skirmish, view: View) => unknown} suits
 */
export async function openFight(page, request, options, suits = () => true) {
  for (let seed = 1; ; seed++) {
    const game = await Game.start(request, "quick_skirmish", { seed, ...options });
    const { view } = game.campaign;
    if (view.scene.type !== "skirmish" || !suits(view.scene, view)) continue;
    await page.goto(game.url);
    return { game, skirmish: view.scene, party: view.party };
  }
}

/** @param {Promise<import("@playwright/test").APIResponse>} request */
async function answerOf(request) {
  const response = await request;
  if (!response.ok()) throw new Error(`${response.url()}: ${await response.text()}`);
  return response.json();
}
