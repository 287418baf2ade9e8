import { Game, test } from "./support/games.js";
import { expect, expectAccessible, pressByKeyboard } from "./support/test.js";

/** @import { Page } from "@playwright/test" */
/** @import { GameEvent } from "../web/js/api/types.js" */

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
const press = (page, name) => pressByKeyboard(page.getByRole("button", { name }).first());

/**
 * Checks the open dialog, and closes it.
 * @param {Page} page
 * @param {string | RegExp} text
 */
async function readDialog(page, text) {
  await expect(page.getByRole("dialog")).toContainText(text);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
}

/** @type {Game} */
let game;

test.beforeEach(async ({ request, chat }) => {
  chat.faults.refuses = false;
  game = await Game.start(request, "campaign");
});

test("the map leads from the city's shop to a first fight", async ({ page }) => {
  await page.goto(game.url);
  await press(page, "Onward");
  await expectAccessible(page);

  await press(page, "Inn and shop");
  const { coin } = await game.view();
  await pressByKeyboard(page.getByRole("button", { name: /^Buy/, disabled: false }).first());
  await expect.poll(async () => (await game.view()).coin).toBeLessThan(coin);
  await readDialog(page, `${game.campaign.view.coin} coin`);

  await press(page, "Party");
  await press(page, /^Stow/);
  await expect(page.getByRole("button", { name: /^Give to Wren/ }).first()).toBeVisible();
  await readDialog(page, "Level 1 Brawler");
  await press(page, "Journal");
  await readDialog(page, game.campaign.view.objective.text);

  await pressByKeyboard(page.getByRole("application"), "ArrowRight");
  await press(page, /^Travel here/);
  await expect(page.getByRole("button", { name: /^Travel here/ })).toHaveCount(0);
  for (let view = await game.view(); view.scene.type === "map"; view = await game.view()) {
    const turn = page.waitForResponse(/choose$/);
    await press(page, view.objective.step?.label ?? "");
    const { events } = await (await turn).json();
    if (events.some((/** @type {GameEvent} */ { type }) => type === "sign_found")) await press(page, "Onward");
  }
  await expect(page.getByRole("textbox", { name: "What does Wren do?" })).toBeFocused();
  await page.reload();
  await press(page, "Bestiary");
  await readDialog(page, /[1-9] of 17 met/);
});

test("a level is spent on a stat", async ({ page }) => {
  const { party } = await game.playUntil((view) => view.scene.type === "map" && view.party[0].unspent_levels > 0);
  await page.goto(game.url);
  await press(page, "Level up");
  await expectAccessible(page);
  await press(page, /Focus/);
  await expect.poll(async () => (await game.view()).party[0].focus).toBeGreaterThan(party[0].focus);
});

test("two lost duels bring the drill and the assist, and the campaign ends in a finale", async ({ page }) => {
  await game.playUntil(({ scene }) => scene.type === "map" && scene.rematch, { fumbles: true });
  await game.playUntil(({ scene }) => scene.type === "duel" && scene.stance === "defense" && scene.player_hp <= 15, {
    fumbles: true,
  });
  await page.goto(game.url);
  await press(page, "Type instead");
  await page.keyboard.type("zzz\n");
  await press(page, "Next");
  await readDialog(page, "Defeat");

  await expect(page.getByRole("link", { name: "Drill weak phrases" })).toHaveAttribute("href", /^#\/drill\?deck=/);
  await press(page, "Turn the assist on");
  await expect(page.getByRole("button", { name: "Turn the assist off" })).toBeVisible();
  await expectAccessible(page);
  await press(page, /duel|again/i);
  await expect(page.getByText("Assist on")).toBeVisible();

  const { figures } = await game.playUntil(({ scene }) => scene.type === "finale");
  await page.reload();
  await expect(page.locator(".best-strikes li").first()).toContainText(figures.best_strikes[0].action);
  await expect(page.locator(".figures")).toContainText(`Words used${figures.words_used.toLocaleString("en")}`);
  await expectAccessible(page);
});
