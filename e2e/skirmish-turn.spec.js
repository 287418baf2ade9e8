import { openFight, test } from "./support/games.js";
import { CHAT } from "./support/mocks.js";
import { expect, expectAccessible } from "./support/test.js";

/** @import { Page } from "@playwright/test" */
/** @import { Skirmish } from "../web/js/api/types.js" */

const ACTION = "I punch it hard in the face";
const PAIR = ["Wren", "Tam"].map((name) => ({ name, class: "brawler" }));

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
const button = (page, name) => page.getByRole("button", { name });

/** @param {Page} page */
async function send(page) {
  await page.getByRole("textbox").fill(ACTION);
  await page.keyboard.press("Enter");
}

/** A level 1 party against enemies that it cannot beat at once. */
const LONG_FIGHT = { mode: { level: 1, cr: 3 }, heroes: PAIR };
const CROWD = { mode: { level: 10 }, heroes: PAIR };

test.beforeEach(({ chat }) => {
  chat.faults.refuses = false;
});

test("a slow judge can be given up on, and nothing that was typed is lost", async ({ page, request, chat }) => {
  const { game } = await openFight(page, request, CROWD);
  let answer = () => {};
  chat.faults.stall = new Promise((resolve) => (answer = resolve));
  await send(page);
  await expect(button(page, "Defend")).toBeDisabled();
  await expect(page.getByText("The judge is taking a while.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Stop waiting").click();
  await expect(button(page, "Defend")).toBeEnabled();
  await expect(page.getByRole("textbox")).toHaveValue(ACTION);
  await expect(page.getByRole("textbox")).toBeFocused();

  await page.keyboard.insertText(" again");
  await expect(async () => {
    await page.keyboard.press("Enter");
    await expect(button(page, "Defend")).toBeDisabled({ timeout: 500 });
  }).toPass();
  await page.keyboard.insertText(" I kick");
  answer();
  await expect(page.locator(".report q")).toHaveText(`${ACTION} again`);
  await expect(page.getByRole("textbox")).toHaveValue("I kick");
  expect((await game.view()).figures.written_actions).toBe(1);
});

test("the Enter that confirms a word in Safari's IME does not strike", async ({ page, request }) => {
  await openFight(page, request, CROWD);
  const isTakenAsStrike = await page
    .getByRole("textbox")
    .evaluate(
      (box) => !box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 229, cancelable: true })),
    );
  expect(isTakenAsStrike).toBe(false);
});

test("where a name picks no target, a sentence about another enemy is warned of", async ({ page, request }) => {
  await page.route(/\/campaigns\/\d+$/, async (route) => {
    const campaign = await (await route.fetch()).json();
    campaign.view.scene.names_pick_target = false;
    await route.fulfill({ json: campaign });
  });
  const { skirmish } = await openFight(page, request, CROWD, ({ foes }) => foes[1] && foes[1].kind !== foes[0].kind);
  const [first, second] = skirmish.foes;
  await page.getByRole("textbox").fill(`I kick ${second.name}`);
  await expect(page.getByText(`Your target is ${first.name}`)).toBeVisible();
  await expectAccessible(page);
  await button(page, `Aim at ${second.name}`).click();
  await expect(page.getByRole("radio", { name: second.name })).toBeChecked();
  await expect(page.getByText("Your target is")).toHaveCount(0);
  await expect(page.locator(".ideas li:not(.aimed) button")).toHaveText(second.examples);
});

test("a reload keeps the target, the unsent sentence and the last result", async ({ page, request }) => {
  await openFight(page, request, CROWD, ({ foes }) => foes.length > 2);
  await send(page);
  await expect(page.locator(".narration")).toHaveText(CHAT.narration.join(""));
  await page.getByRole("radio").last().check();
  await page.getByRole("textbox").fill("I have not finished");
  await page.reload();
  await expect(page.getByRole("radio").last()).toBeChecked();
  await expect(page.getByRole("textbox")).toHaveValue("I have not finished");
  await expect(page.locator(".report q")).toHaveText(ACTION);
  await expect(page.locator(".narration")).toHaveText(CHAT.narration.join(""));
});

test("a tonic can be given to a friend", async ({ page, request }) => {
  const { game, skirmish } = await openFight(page, request, LONG_FIGHT, ({ acting }, { party }) =>
    party.some((hero, place) => place !== acting && hero.hp < hero.max_hp),
  );
  await button(page, /Tonic/).click();
  await expectAccessible(page);
  const friend = game.campaign.view.party[1 - skirmish.acting].name;
  await button(page, `Use on ${friend}`).click();
  await expect(page.locator("[data-event=healed]")).toContainText(friend);
});

test("on a phone, the writing box is in view after a strike", async ({ page, request }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await openFight(page, request, CROWD);
  await send(page);
  await expect(page.locator(".narration")).toHaveText(CHAT.narration.join(""));
  await expect(page.getByRole("textbox")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator(".damage")).toBeInViewport();
});

test("a telling outlives a failure to invent the enemies' moves", async ({ page, request, chat }) => {
  await openFight(page, request, CROWD, ({ foes }) => foes.length > 2);
  await page.route("**/narration", (route) => {
    chat.faults.refusesAllButNarration = true;
    return route.continue();
  });
  await send(page);
  await expect(page.locator(".narration .cause")).toBeVisible();
  await expect(page.locator(".narration")).toContainText(CHAT.narration.join(""));
});

test("the last strike's telling is in the Victory dialog", async ({ page, request }) => {
  await openFight(page, request, { mode: { level: 10, cr: 0.25 } }, ({ foes }) => foes.length === 1);
  await send(page);
  await expect(page.getByRole("dialog", { name: "Victory" })).toContainText(CHAT.narration.join(""));
});

test("a wipe-out waits for the player to read its last blow", async ({ page, request }) => {
  const { game } = await openFight(page, request, { mode: { level: 1, cr: 8 } });
  const defeat = page.getByRole("dialog", { name: "Defeat" });
  await expect(async () => {
    if ((await game.view()).scene.type === "skirmish") await button(page, "Defend").click({ timeout: 1000 });
    await expect(defeat).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [200] });
  await expect(defeat.locator(".story")).not.toBeEmpty();
});

test("a bandit says that it will run, and its flight explains the missing coin", async ({ page, request }) => {
  const isLoneBandit = (/** @type {Skirmish} */ { foes }) => foes.length === 1 && foes[0].kind === "bandit";
  const { game } = await openFight(page, request, { mode: { level: 1, cr: 0.5 } }, isLoneBandit);
  await game.playUntil(({ scene }) => scene.type !== "skirmish" || scene.foes[0].intent?.flees, { feebly: true });
  await page.reload();
  await expect(page.getByText("Will run")).toBeVisible();
  await button(page, "Defend").click();
  await expect(page.getByRole("dialog", { name: "Victory" })).toContainText(
    /The Bandit runs away with all the coin.*but no coin/,
  );
});
