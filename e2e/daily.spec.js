import { Game, test } from "./support/games.js";
import { expect, expectAccessible, pressByKeyboard } from "./support/test.js";

/** @import { Page } from "@playwright/test" */

// It is about noon there, so that no test runs over midnight. These zones' signs are reversed.
const hoursWest = new Date().getUTCHours() - 12;
test.use({ timezoneId: `Etc/GMT${hoursWest < 0 ? "" : "+"}${hoursWest}` });

/** @param {Page} page */
const dailyButton = (page) => page.getByRole("button", { name: /Daily run/ });

/** @param {Page} page */
async function startRun(page) {
  const reply = page.waitForResponse((it) => it.request().method() === "POST" && it.url().includes("/campaigns"));
  await pressByKeyboard(dailyButton(page));
  const game = new Game(page.request, await (await reply).json());
  await expect(page).toHaveURL(new RegExp(`${game.url}$`));
  return game;
}

test.beforeEach(({ chat }) => {
  chat.faults.refuses = false;
});

test("a first visitor is one click from a run, which begins a streak", async ({ page }) => {
  await page.goto("/");
  await expect(dailyButton(page)).toContainText("About five minutes");
  const game = await startRun(page);
  await expect(page.getByRole("heading", { name: "Daily run" })).toBeVisible();

  const { reviewed } = await game.playUntil(({ scene }) => scene.type === "finale", { feebly: true });
  await page.reload();
  await expect(page.locator(".streak-days")).toHaveText("1 day");
  await expect(page.getByRole("img", { name: /: played/ })).toHaveCount(1);
  await expect(page.locator(".reviewed [lang]")).toHaveText(reviewed.map(({ answer }) => answer));
  await expect(page.getByText(/due by tomorrow/)).toBeVisible();
  await expectAccessible(page);

  await page.goto("/#/progress");
  await expect(page.getByRole("heading", { name: "Progress" })).toBeVisible();
  await expect(page.locator(".streak")).toContainText("Today counts");
  await page.goto("/");
  await expect(dailyButton(page)).toContainText(/Done for today.*Streak: 1 day/);
  await expectAccessible(page);
});

test("it has the course and the last party, is taken up again, and leaves Continue alone", async ({ page }) => {
  await Game.start(page.request, "quick_duel", { name: "Earlier", heroes: [{ name: "Ida", class: "poet" }] });
  await page.goto("/");
  await page.getByLabel("I am learning").selectOption("es");
  const { campaign } = await startRun(page);
  expect(campaign).toMatchObject({ lang: "es", deck: "starter-es", view: { party: [{ name: "Ida" }] } });

  await page.goto("/");
  await expect(page.getByRole("link", { name: /Continue/ })).toContainText("Earlier");
  await expect(dailyButton(page)).toContainText("Go on with today's run");
  expect((await startRun(page)).campaign.id).toBe(campaign.id);
});
