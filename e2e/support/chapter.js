// Plays a first chapter on the page in any language, and reads every screen on the way.

import { setTimeout as sleep } from "node:timers/promises";
import { readScreen } from "./screen-text.js";
import { expect } from "./test.js";

/** @import { Locator, Page, Request } from "@playwright/test" */
/** @import { Campaign } from "../../web/js/api/types.js" */
/** @import { Game } from "./games.js" */
/** @import { Run } from "./screen-text.js" */

const MOST_STEPS = 400;
/** The page has drawn a reply once it has asked for nothing more in this long. */
const QUIET_MS = 40;
/** A duel's first cards and its last are played on the page. Those between would show nothing new. */
const [FIRST_CARDS, LAST_HP] = [2, 100];

export class Chapter {
  /** Each text once, however often it is shown. @type {Map<string, Run>} */
  runs = new Map();
  #page;
  /** @type {Set<Request>} */
  #waiting = new Set();
  #answer = "";

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    page.on("request", (request) => this.#waiting.add(request));
    page.on("requestfinished", (request) => this.#waiting.delete(request));
    page.on("requestfailed", (request) => this.#waiting.delete(request));
  }

  /**
   * Starts a practice campaign from the title, as an intermediate learner.
   * @param {string} learning
   * @returns {Promise<Campaign>}
   */
  async begin(learning) {
    const page = this.#page;
    await page.goto("/");
    await page.locator(".course select").last().selectOption(learning);
    await this.#tap(page.locator(".menu .gold"));
    await page.locator(".language-level input").nth(1).check();
    await page.locator(".check input").check();
    for (const summary of await page.locator(".new-game summary").all()) await this.#tap(summary);
    await page.locator("input[type=number]").fill("7");
    const reply = page.waitForResponse((it) => it.request().method() === "POST");
    await this.#tap(page.locator(".new-game .primary"));
    await page.locator("dialog.moment").waitFor();
    return (await reply).json();
  }

  /** @param {Game} game */
  async play(game) {
    const page = this.#page;
    const onward = page.locator("dialog.moment").locator(".dialog-body > .primary, .jewel").first();
    await this.#tap(onward);
    await this.#browse(page.locator(".place button").first());
    for (let steps = 0; ; steps++) {
      expect(steps, "The chapter never ended").toBeLessThan(MOST_STEPS);
      const { scene, story } = await game.view();
      if (await onward.isVisible()) await this.#tap(onward);
      else if (await page.locator(".duel").isVisible()) await this.#duel(game);
      else if (story.length > 1) break;
      else if (scene.type === "skirmish") await this.#strike();
      else await this.#tap(page.locator(".objective .primary").first());
    }
    for (const button of await page.locator(".hud button").all()) await this.#browse(button);
  }

  async #strike() {
    const ideas = this.#page.locator("details:has(.ideas)");
    if ((await ideas.getAttribute("open")) === null) await this.#tap(ideas.locator("summary"));
    await ideas.locator("button").first().dispatchEvent("click");
    await this.#tap(this.#page.locator(".turn-form .primary"));
    await expect(this.#page.locator(".turn-form [role=alert]")).toHaveCount(0);
  }

  /** @param {Game} game */
  async #duel(game) {
    const [page, { scene }] = [this.#page, game.campaign.view];
    const [card, typed] = [page.locator(".card.open"), page.locator(".typed-answer")];
    if (!(await card.isVisible())) {
      if (scene.type !== "duel" || scene.turn <= FIRST_CARDS || scene.boss_hp <= LAST_HP) {
        this.#answer = "";
        return this.#tap(page.locator(".hand button").last());
      }
      await game.playUntil((view) => view.scene.type !== "duel" || view.scene.boss_hp <= LAST_HP);
      await page.reload();
      return void (await page.locator(".game").waitFor());
    }
    // The boss's own card opens by itself, and its words are free.
    if ((await card.locator(".echo").count()) > 0) {
      await card.locator(".echo p").first().waitFor();
      if (!(await card.locator(".answer").isVisible())) return this.#tap(card.locator(".echo .quiet"));
    }
    if (await card.locator(".answer").isVisible()) this.#answer = await card.locator(".answer").innerText();
    if (!(await card.locator(".speak").isVisible())) return this.#tap(card.locator(".aside > .primary"));
    if (!this.#answer) return this.#tap(card.locator(".face button"));
    if (!(await typed.isVisible())) return this.#tap(card.locator(".speak > .quiet"));
    await typed.locator("input").fill(this.#answer);
    await this.#tap(typed.locator("button"));
  }

  /** @param {Locator} opener */
  async #browse(opener) {
    await this.#tap(opener);
    await expect(this.#page.locator("dialog")).toBeVisible();
    await this.#page.keyboard.press("Escape");
  }

  /**
   * Reads the screen before and after. A real click, this soon after the last, would be taken for a double one.
   * @param {Locator} control
   */
  async #tap(control) {
    await control.waitFor();
    await this.#read();
    await control.evaluate((/** @type {HTMLElement} */ element) => element.click());
    await this.#read();
  }

  async #read() {
    for (let quiet = 0; quiet < 2; quiet = this.#waiting.size === 0 ? quiet + 1 : 0) await sleep(QUIET_MS / 2);
    for (const run of await readScreen(this.#page)) {
      const key = run.text.replace(/\d+/g, "");
      const seen = this.runs.get(key);
      this.runs.set(key, {
        ...run,
        isStory: run.isStory || !!seen?.isStory,
        isClipped: run.isClipped || !!seen?.isClipped,
      });
    }
  }
}
