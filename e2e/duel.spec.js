import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { MICROPHONE_WAV } from "./support/browser.js";
import { awaitEngine, Game } from "./support/games.js";
import { expect, expectAccessible, pressByKeyboard, test } from "./support/test.js";

/** @import { Page } from "@playwright/test" */

/**
 * Has the fake microphone say a phrase, a moment after it is next opened.
 * @param {string} phrase
 */
function synthesise(phrase) {
  const ssml = `<speak><break time="1500ms"/>${phrase}</speak>`;
  execFileSync("espeak-ng", ["-m", "-v", "en-us", "-s", "140", "-w", MICROPHONE_WAV, ssml]);
}

/**
 * Picks the hand's hardest card, which a new learner is taught first, and gives its answer.
 * @param {Page} page
 */
async function studyHardestCard(page) {
  await pressByKeyboard(page.getByRole("button", { name: /taught first/ }).last());
  await expect(page.getByRole("button", { name: "I have it: test me" })).toBeFocused();
  return (await page.locator(".answer").textContent()) ?? "";
}

/** @type {Game} */
let game;

test.beforeEach(async ({ page, request }) => {
  game = await Game.start(request, "quick_duel");
  await page.goto(game.url);
});

test.afterAll(() => rmSync(MICROPHONE_WAV, { force: true }));

test.describe("with the real scorer", () => {
  test.use({ realModels: true });

  test("a card spoken into the microphone is scored", async ({ page, request }) => {
    await awaitEngine(request, "scorer");
    await expect(page.getByRole("heading", { name: "Attack" })).toBeVisible();
    await expectAccessible(page);
    const answer = await studyHardestCard(page);
    await expectAccessible(page);
    synthesise(answer);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Space");

    // Nothing more is pressed: the recording stops at the silence.
    const card = page.getByRole("region", { name: "Your card" });
    await expect(card.locator(".verdict")).toContainText(/Good|Excellent/, { timeout: 40_000 });
    await expect(card.locator(".verdict")).not.toContainText("Typed");
    await expect(card.locator(".word-marks li").first()).toContainText(/good|fair|poor/);
    await expect(card.locator(".arithmetic")).toContainText(/Damage dealt\d+ × [\d.]+ =\s[\d.]+/);
    await expect(card.getByRole("button", { name: "Hear yourself" })).toBeVisible();
    await expect(page.getByText("700 / 700")).toHaveCount(0);
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Defend" })).toBeVisible();
  });

  test("holding Space in silence is no turn", async ({ page, request }) => {
    await awaitEngine(request, "scorer");
    await studyHardestCard(page);
    synthesise("");
    await page.keyboard.press("Enter");
    await page.keyboard.down("Space");
    await expect(page.getByText("Listening")).toBeVisible();
    await page.waitForTimeout(1200);
    await page.keyboard.up("Space");
    await expect(page.getByRole("alert")).toContainText(/speech|heard/i);
    expect((await game.view()).scene).toMatchObject({ stance: "attack", boss_hp: 700 });
    await expectAccessible(page);
  });
});

test("each microphone failure has its own advice", async ({ page }) => {
  const advice = { NotAllowedError: "address bar", NotFoundError: "Plug one in", NotReadableError: "Close any call" };
  for (const [name, words] of Object.entries(advice)) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, name);
    // Only now, since the check opens the microphone ahead.
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
    await pressByKeyboard(page.getByRole("button", { name: "Check the microphone" }));
    await pressByKeyboard(page.getByRole("button", { name: "Speak", exact: true }));
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await expectAccessible(page);
});

test("typed answers are labelled, and a reveal shows its price", async ({ page }) => {
  const answer = await studyHardestCard(page);
  await page.keyboard.press("Enter");
  await expect(page.locator(".answer")).toHaveCount(0);
  await pressByKeyboard(page.getByRole("button", { name: "Reveal" }));
  await expect(page.locator(".answer")).toHaveText(answer);
  await pressByKeyboard(page.getByRole("button", { name: "Type instead" }));
  await page.keyboard.insertText(answer);
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toContainText(/100\s*Excellent\s*Typed/);
  await expect(page.locator(".arithmetic")).toContainText("0.2 (reveal)");
  expect((await game.view()).figures).toMatchObject({ typed_cards: 1, spoken_cards: 0, mean_speech_score: null });
});
