import { awaitEngine, Game, test } from "./support/games.js";
import { CHAT } from "./support/mocks.js";
import { expect, expectAccessible, HOSTILE, pressByKeyboard } from "./support/test.js";

/** @import { Page } from "@playwright/test" */

const ACTIONS = [
  "I punch it hard in the face with my fist",
  "I kick its knee sideways until the joint cracks",
  "I grab a heavy rock and smash it down on its skull",
  "I drive my elbow into its throat",
  "I seize it, lift it high and slam it against the ground",
  "I stomp on its ribs with both boots",
  "I charge and ram my shoulder into its belly",
  "I headbutt it between the eyes",
];

/**
 * Writes an action where the keyboard already is, and strikes.
 * @param {Page} page
 * @param {string} action
 */
async function strike(page, action) {
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.insertText(action);
  await page.keyboard.press("Enter");
  await expect(page.locator(".report q").first()).toHaveText(action);
}

/** @param {Page} page */
const damageDealt = async (page) => Number(await page.locator(".damage strong").first().textContent());

test.describe("with the real lite judge", () => {
  test.use({ realModels: true });

  test("an action is read as it is written", async ({ page, request }) => {
    await awaitEngine(request, "judge");
    const game = await Game.start(request, "quick_skirmish", { mode: { level: 1 } });
    await page.goto(game.url);
    const [reading, send] = [page.locator(".foreseen"), page.locator(".turn-form .primary")];

    await page.getByRole("textbox").fill("I jump to the side and dodge the next attack.");
    await expect(reading).toContainText("of the next move that is aimed at Wren");
    await expect(send).toHaveAccessibleName("Protect");
    await page.getByRole("textbox").fill(ACTIONS[0]);
    await expect(reading).toContainText("An attack on");
    await expect(send).toHaveAccessibleName("Strike");
    await expect(page.getByRole("button", { name: "Check" })).toHaveCount(0);
    expect((await game.view()).figures.written_actions).toBe(0);
  });

  test("a skirmish is won by typing", async ({ page, request }) => {
    await awaitEngine(request, "judge");
    const game = await Game.start(request, "quick_skirmish", { mode: { level: 1 } });
    await page.goto(game.url);

    await strike(page, "asdf qwer zxcv uiop");
    expect(await damageDealt(page)).toBe(0);
    await expect(page.locator(".reason")).not.toBeEmpty();

    await strike(page, ACTIONS[0]);
    expect(await damageDealt(page)).toBeGreaterThan(0);
    await expect(page.getByRole("meter", { name: "Feasibility" }).first()).toContainText("%");
    await expect(page.getByRole("meter", { name: "Potential damage" }).first()).toContainText("%");
    for (const action of ACTIONS.slice(1)) {
      if ((await game.view()).scene.type === "skirmish") await strike(page, action);
    }

    const victory = page.getByRole("dialog", { name: "Victory" });
    await pressByKeyboard(victory.getByText("How this was worked out"));
    await expect(victory.locator(".arithmetic")).toContainText(/Base damage.*Total/);
    await expectAccessible(page);
    await pressByKeyboard(victory.getByRole("button", { name: "Onward" }));
    await expect(page.getByRole("heading", { name: "Best strikes" })).toBeVisible();
    await expectAccessible(page);
  });

  test("a chat server's failure keeps the action and offers the embedded judge", async ({ page, request, chat }) => {
    await page.goto((await Game.start(request, "quick_skirmish", { mode: { level: 10 } })).url);
    chat.faults.refuses = true;
    await page.getByRole("textbox").fill(ACTIONS[0]);
    await page.keyboard.press("Enter");
    await pressByKeyboard(page.getByRole("alert").getByRole("button", { name: /lite judge/ }));
    await expect(page.getByRole("alert")).toHaveCount(0);
    await awaitEngine(request, "judge");
    await page.keyboard.press("Enter");
    await expect(page.locator(".report q")).toHaveText(ACTIONS[0]);
  });
});

test.describe("with a chat server", () => {
  /** @type {Game} */
  let game;

  test.beforeEach(async ({ page, request, chat }) => {
    chat.faults.refuses = false;
    const heroes = ["Wren", "<b>Tam</b>"].map((name) => ({ name, class: "warden" }));
    game = await Game.start(request, "quick_skirmish", { mode: { level: 10 }, heroes });
    await page.goto(game.url);
  });

  test("words glow when new and dim when worn, and a bad action costs no turn", async ({ page }) => {
    await strike(page, "I jab it and jab it");
    await page.keyboard.insertText("I jab it with my spear");
    await expect(page.locator(".action-box .word-worn")).toHaveText(["jab"]);
    await expect(page.locator(".action-box .word-new")).toHaveText(["spear"]);
    await expect(page.getByText(/^Focus 22 \/ \d+$/)).toBeVisible();
    await expectAccessible(page);

    await game.view();
    const { turn } = game.campaign;
    await page.keyboard.insertText(" and on".repeat(60));
    await expect(page.getByText("Too long")).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("Focus");
    await game.view();
    expect(game.campaign.turn).toBe(turn);
  });

  test("narration streams in, with a correction and invented moves, all as text", async ({ page }) => {
    await strike(page, `I hits ${HOSTILE}`);
    await expect(page.locator(".narration")).toHaveText(CHAT.narration.join(""));
    await expect(page.locator(".correction")).toContainText(CHAT.correction);
    await expect(page.locator("main").locator("b, img[src=x]")).toHaveCount(0);

    await expect(page.locator(".narration")).not.toHaveAttribute("aria-busy");
    await expect(async () => {
      await pressByKeyboard(page.getByRole("button", { name: "Defend" }));
      await expect(page.getByRole("log")).toContainText(CHAT.move, { timeout: 2000 });
    }, "An enemy's turn comes round").toPass();
  });

  test("the target, an idea and Defend are all within the keyboard's reach", async ({ page }) => {
    await pressByKeyboard(page.getByRole("radio", { checked: true }), "ArrowRight");
    const target = await page.getByRole("radio", { checked: true }).getAttribute("aria-label");
    await expect(page.getByRole("region", { name: "Your target" }).getByRole("heading")).toHaveText(target ?? "");

    await pressByKeyboard(page.getByText("Stuck? Borrow an idea"));
    const idea = page.locator(".ideas button").first();
    await pressByKeyboard(idea);
    await expect(page.getByRole("textbox")).toHaveValue((await idea.textContent()) ?? "");

    await pressByKeyboard(page.getByRole("button", { name: "Defend" }));
    await expect(page.locator("[data-event=defended]")).toBeVisible();
  });

  test("with animations on, damage rises from the target and then clears", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.reload();
    const floater = page.waitForSelector(".foe .floater").then((element) => element.textContent());
    await strike(page, ACTIONS[0]);
    expect(await floater).toBe(`−${await damageDealt(page)}`);
    await expect(page.locator(".floater, .shard")).toHaveCount(0);
  });

  test("a tab that has fallen behind catches up, and takes no turn", async ({ page }) => {
    await expect(page.getByRole("textbox")).toBeFocused();
    const { log } = await game.playUntil((view) => view.figures.written_actions === 1);
    await pressByKeyboard(page.getByRole("button", { name: "Defend" }));
    await expect(page.locator("#toasts")).toContainText("another tab");
    expect((await game.view()).log).toEqual(log);
  });
});
