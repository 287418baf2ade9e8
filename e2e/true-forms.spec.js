import { Game, test } from "./support/games.js";
import { expect, expectAccessible, pressByKeyboard } from "./support/test.js";
import { installVoices } from "./support/voices.js";

/** @import { Page } from "@playwright/test" */

/**
 * Opens the first true form's duel at its first defence, and gives the phrase that the boss says.
 * @param {Page} page
 */
async function openEcho(page) {
  const game = await Game.start(page.request, "campaign", { cells: 300, practice: true });
  await game.playUntil(({ scene }) => scene.type === "duel");
  await page.goto(game.url);
  await expect(page.getByRole("region", { name: "This duel's rule" })).toContainText(
    /I speak first.*Listen and repeat/,
  );
  const { scene } = await game.playUntil(({ scene }) => scene.type === "duel" && scene.stance === "defense");
  await page.reload();
  return (scene.type === "duel" && scene.hand[0].echo?.answer) || "";
}

test.beforeEach(({ chat }) => {
  chat.faults.refuses = false;
});

test("the boss says its phrase, whose words are free", async ({ page }) => {
  const said = await installVoices(page, { Ann: "en-US" });
  const phrase = await openEcho(page);
  await pressByKeyboard(page.getByRole("button", { name: "Hear it again" }));
  await expect.poll(() => said).toContain(`Ann: ${phrase}`);
  await expect(page.locator(".answer")).toHaveCount(0);
  await expectAccessible(page);

  await pressByKeyboard(page.getByRole("button", { name: /Show the words/ }));
  await expect(page.locator(".answer")).toHaveText(phrase);
  await page.getByRole("button", { name: /Type/ }).click();
  await page.locator(".typed-answer input").fill(phrase);
  const reply = page.waitForResponse(/\/type/);
  await page.locator(".typed-answer button").click();
  expect((await (await reply).json()).events[0]).toMatchObject({ score: 100, echoed: true, revealed: false });
});

test("with no voice, the words are shown at once", async ({ page }) => {
  await installVoices(page, {});
  const phrase = await openEcho(page);
  await expect(page.locator(".answer")).toHaveText(phrase);
  await expect(page.getByText("Listen, and repeat")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Give up" })).toBeVisible();
});
