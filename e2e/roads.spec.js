import { Game, test } from "./support/games.js";
import { expect, expectAccessible, pressByKeyboard } from "./support/test.js";

/** @import { Page } from "@playwright/test" */

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
const press = (page, name) => pressByKeyboard(page.getByRole("button", { name }).first());

/** @type {Game} */
let game;

test.beforeEach(async ({ request, chat }) => {
  chat.faults.refuses = false;
  game = await Game.start(request, "campaign");
});

test("a fork marks two places, and the one that is searched is remembered", async ({ page }) => {
  await game.playUntil(({ objective }) => objective.fork);
  await page.goto(game.url);
  await expect(page.locator(".map-pin.objective")).toHaveText(["The Wolf in the Trap", "The Hunter's Camp"]);
  await expect(page.locator(".road").last()).toContainText("You learn every weakness of Old Mossback.");
  await expect(page.locator(".road button:focus")).toHaveCount(0);
  await expectAccessible(page);

  await press(page, "Travel to The Hunter's Camp");
  await expect(page.locator(".road button")).toHaveText(["Travel to The Wolf in the Trap", "Search here"]);
  await game.playUntil(({ objective }) => objective.signs_found === 3);
  await page.reload();
  await expect(page.locator(".map-pin.objective")).toHaveCount(1);
  await press(page, "Journal");
  await expect(page.getByRole("dialog")).toContainText("You carry the hunter to his fire.");
});

test("a conversation forgives a wrong answer, outlasts a reload, and ends in a gift", async ({ page }) => {
  const talk = page.locator("dialog.talk");
  /** @param {string} text */
  const write = async (text) => {
    await talk.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  };
  await page.goto(game.url);
  await press(page, "Onward");
  await expect(page.locator(".panel.objective")).toContainText("Pim the baker would like to talk with you");
  await press(page, "Talk with Pim the baker");
  await press(page, "I live in the city.");
  await expect(talk).toContainText("Pim scratches his head");
  await expectAccessible(page);
  await press(page, "Yes, I am hungry.");
  await press(page, "Type instead");
  await write("Yes, I am angry");
  await expect(talk).toContainText("You typed angry");
  await expectAccessible(page);
  await press(page, "Try again");
  await write("yes, I'm hungry");
  await press(page, "Go on");
  await press(page, "I am going to the forest.");
  await expect(talk.getByRole("textbox")).toBeFocused();

  await page.reload();
  await press(page, "Talk with Pim the baker");
  await write("To the woods");
  await press(page, "Go on");
  await press(page, "Yes, a little.");
  await write("a bit");
  await press(page, "Go on");
  await expect(page.locator("dialog.moment")).toContainText(/puts a gift in your hand.*Tonic/i);
  await press(page, "Onward");
  await expect(page.getByRole("button", { name: /^Talk with/ })).toHaveCount(0);
});

test("coin pays the smith, and frees a word that the finale remembers", async ({ page }) => {
  const { party } = await game.playUntil(({ scene, coin }) => scene.type === "map" && coin >= 300);
  await page.goto(game.url);
  const { scene } = game.campaign.view;
  if (scene.type === "map" && scene.nearest_town) await press(page, scene.nearest_town.label);
  await press(page, "Inn and shop");
  await press(page, "Pay 200: Sharpen weapons");
  await expect(page.locator(".smith")).toContainText("once you reach level 6");
  expect((await game.view()).party[0].attack).toBe(party[0].attack + 1);
  await expectAccessible(page);
  await press(page, "Pay 100: song");
  await expect(page.locator("dialog.moment")).toContainText("begins to sing");

  await game.playUntil(({ scene }) => scene.type === "finale");
  await page.reload();
  await expect(page.locator(".epilogue li")).toHaveCount(5);
  await expect(page.locator(".epilogue li").last()).toContainText("song");
});
