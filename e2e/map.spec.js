import { Game, test } from "./support/games.js";
import { countPixels, INK } from "./support/glass.js";
import { expect, expectAccessible, pressByKeyboard } from "./support/test.js";

/** @import { Page } from "@playwright/test" */

/** @param {Page} page */
const mapOf = (page) => page.getByRole("application", { name: /^Map of/ });

/** @param {Page} page */
const description = (page) => page.locator(".map").getByRole("status");

/**
 * Where the party stands on the screen.
 * @param {Page} page
 */
const partyAt = (page) => page.locator(".map-pin.party").evaluate((pin) => pin.getBoundingClientRect().toJSON());

/**
 * The width on screen of the chosen pane.
 * @param {Page} page
 */
const paneWidth = (page) =>
  page.locator(".map-chosen").evaluate((path) => {
    const pane = /** @type {SVGPathElement} */ (path);
    return pane.getBBox().width * (pane.getCTM()?.a ?? 0);
  });

/**
 * How bright the painted glass is around a point on the screen, from 0 to 255.
 * @param {Page} page
 * @param {{ x: number, y: number }} point
 */
async function brightnessAround(page, point) {
  await expect(page.locator(".map-glass")).toHaveAttribute("aria-busy", "false");
  return page
    .locator("canvas.sharp")
    .last()
    .evaluate((element, { x, y }) => {
      const sheet = /** @type {HTMLCanvasElement} */ (element);
      const { left, top } = sheet.getBoundingClientRect();
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(80, 80).getContext("2d"));
      pen.drawImage(sheet, left - x + 40, top - y + 40);
      const greens = pen.getImageData(0, 0, 80, 80).data.filter((_, i) => i % 4 === 1);
      return greens.reduce((sum, green) => sum + green, 0) / greens.length;
    }, point);
}

/** @type {Game} */
let game;

test.beforeEach(async ({ page, request, chat }) => {
  chat.faults.refuses = false;
  game = await Game.start(request, "campaign");
  await page.goto(game.url);
  await page.getByRole("button", { name: "Onward" }).click();
  // With no model here, this notice appears above the map and moves it.
  await expect(page.getByText("need the pronunciation scorer")).toBeVisible();
});

test("the glass is lit round the party and dark beyond", async ({ page }) => {
  const { x, y } = await partyAt(page);
  const beyond = await brightnessAround(page, { x: x + 350, y: y + 200 });
  expect(beyond).toBeLessThan(60);
  expect(await brightnessAround(page, { x, y })).toBeGreaterThan(2 * beyond);
});

test("the keyboard chooses, describes and travels", async ({ page }) => {
  await pressByKeyboard(mapOf(page), "Home");
  await expect(description(page)).toContainText("City of Light. Danger safe, CR 0. The party is here.");
  await page.keyboard.press("n");
  await expect(description(page)).toContainText(/Danger \w+, CR [\d.]+\..* of the party\./);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(description(page)).toContainText("east of the party");

  const before = game.campaign.turn;
  await page.keyboard.press("Enter");
  await expect.poll(() => game.view().then(() => game.campaign.turn)).toBe(before + 1);
});

test("a drag pans, the wheel zooms, and a click chooses", async ({ page }) => {
  const start = await partyAt(page);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x - 90, start.y + 30, { steps: 3 });
  await page.mouse.up();
  const { x, y } = await partyAt(page);
  expect([x - start.x, y - start.y].map(Math.round)).toEqual([-90, 30]);
  await expect(description(page)).toBeEmpty();

  await page.mouse.click(x, y);
  await expect(description(page)).toContainText("The party is here");
  const width = await paneWidth(page);
  await page.mouse.wheel(0, -400);
  await expect.poll(() => paneWidth(page)).toBeCloseTo(2 * width, 0);
});

test("two fingers zoom", async ({ page }) => {
  await pressByKeyboard(mapOf(page), "Home");
  const [{ x, y }, width] = [await partyAt(page), await paneWidth(page)];
  const screen = await page.context().newCDPSession(page);
  /** @param {number} gap */
  const fingers = (gap) => [-gap, gap].map((offset, id) => ({ x: x + offset, y, id }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => paneWidth(page)).toBeCloseTo(2 * width, 0);
});

test("danger and the legend are explained in words", async ({ page }) => {
  await pressByKeyboard(page.getByRole("button", { name: "Danger" }));
  await expect(page.getByRole("list", { name: /^Danger/ })).toContainText(/Safe.*Trivial.*Extreme/);
  await pressByKeyboard(page.getByRole("button", { name: "Legend" }));
  await expect(page.getByRole("group", { name: "Legend" })).toContainText("Corrupted lands");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("group", { name: "Legend" })).toBeHidden();
});

test("the marks of searched places lie under the towns' names", async ({ page, request }) => {
  const campaign = await (await request.get(game.path)).json();
  const { cells } = await (await request.get(`${game.path}/map`)).json();
  /** @param {number[]} explored */
  const inkWith = async (explored) => {
    campaign.view.scene.explored = explored;
    await page.route(`**${game.path}{,?*}`, (route) => route.fulfill({ json: campaign }));
    await page.reload();
    await expect(page.getByText("need the pronunciation scorer")).toBeVisible();
    return { marks: await countPixels(page, INK.searched), names: await countPixels(page, INK.townName) };
  };
  const [bare, marked] = [await inkWith([]), await inkWith([...cells.keys()])];
  expect(bare.names).toBeGreaterThan(50);
  expect(bare.marks).toBe(0);
  expect(marked.marks).toBeGreaterThan(1000);
  expect(marked.names / bare.names).toBeGreaterThan(0.97);
});
