import { Game, test } from "./support/games.js";
import { expect, expectAccessible } from "./support/test.js";

/** @import { Page } from "@playwright/test" */

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
const button = (page, name) => page.getByRole("button", { name });

test("a purchase goes to the hero whom the player chooses", async ({ page, request, chat }) => {
  chat.faults.refuses = false;
  const heroes = [
    { name: "Wren", class: "brawler" },
    { name: "Tam", class: "poet" },
    { name: "Ivo", class: "poet" },
  ];
  const game = await Game.start(request, "campaign", { heroes });
  await game.playUntil(({ scene, coin }) => scene.type === "map" && coin >= 80);
  await page.goto(game.url);
  await page
    .locator(".place")
    .getByRole("button", { name: /^Travel to/ })
    .click();
  await button(page, "Inn and shop").click();
  await expect(page.locator(".inn")).toContainText(/Wren.*Tam.*Ivo/);
  await expect(button(page, /^Buy.*Oak Cudgel/)).toHaveText([/Tam/, /Ivo/]);
  await expectAccessible(page);

  await button(page, /^Buy for Ivo.*Oak Cudgel/).click();
  await expect(page.locator("#toasts")).toContainText("Ivo takes up the Oak Cudgel.");
  const { party } = await game.view();
  expect(party.map(({ gear }) => gear.some(({ id }) => id === "cudgel"))).toEqual([true, false, true]);
});

test("an imported campaign opens on its map, with its searches and its story", async ({ page, request, chat }) => {
  chat.faults.refuses = false;
  const game = await Game.start(request, "campaign");
  await game.playUntil(({ scene, objective }) => scene.type === "map" && objective.signs_found === 2);
  const data = await (await request.get(`${game.path}/export`)).body();
  const imported = new Game(request, await (await request.post("/api/v1/campaigns/import", { data })).json());
  await page.goto(imported.url);
  await expect(page.locator(".map-pin.searched")).toHaveCount(2);
  await expect(page.locator(".place")).toContainText("No sign lies here");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await button(page, "Journal").click();
  await page.getByRole("dialog").getByText("Chapter 1 of 4").click();
  await expect(page.locator("details .journal")).toContainText(/made of glass and words.*A farm cart.*A hermit/);
  await expectAccessible(page);
});
