import { Game, openFight, test } from "./support/games.js";
import { expect, expectAccessible, pressByKeyboard } from "./support/test.js";

/** @import { Page } from "@playwright/test" */

const PAIR = ["Wren", "Tam"].map((name) => ({ name, class: "brawler" }));
const LONG_FIGHT = { mode: { level: 1, cr: 3 }, heroes: PAIR };
const CROWD = { mode: { level: 10 }, heroes: PAIR };

/** The mock judge takes an action's aim from its verb. */
const AIMS = { bandage: "heal", shield: "protect", blind: "hinder", beg: "parley" };

test.beforeEach(({ chat }) => {
  chat.script.verdict = (action) => {
    const [, aim] = Object.entries(AIMS).find(([verb]) => action.includes(verb)) ?? [];
    if (aim) return { aim, strength: 1, potential_damage: 0, correction: action };
    return { uses_scene: action.includes("throw"), potential_damage: 0.2, correction: action };
  };
});

/** @param {Page} page */
const sendButton = (page) => page.locator(".turn-form .primary");

/** @param {Page} page */
const reading = (page) => page.locator(".foreseen");

/**
 * @param {Page} page
 * @param {string} action
 */
async function check(page, action) {
  await page.getByRole("textbox").fill(action);
  await page.getByRole("button", { name: "Check" }).click();
  await expect(reading(page)).not.toBeEmpty();
}

/**
 * @param {Page} page
 * @param {string} action
 */
async function send(page, action) {
  await expect(page.locator(".turn-form")).not.toHaveAttribute("aria-busy");
  await page.getByRole("textbox").fill(action);
  await sendButton(page).click();
  await expect(page.locator(".report q").last()).toHaveText(action);
}

test("a named friend is healed, and a phone shows the result with the box and its button", async ({
  page,
  request,
}) => {
  await page.setViewportSize({ width: 375, height: 740 });
  const { skirmish, party } = await openFight(page, request, LONG_FIGHT, ({ acting }, { party }) =>
    party.some((hero, place) => place !== acting && hero.hp > 0 && hero.hp < hero.max_hp),
  );
  const { name } = party[1 - skirmish.acting];
  await check(page, `I bandage ${name}`);
  await expect(reading(page)).toContainText(`Heals ${name} by`);
  await expect(sendButton(page)).toHaveAccessibleName("Heal");
  await expect(page.getByRole("combobox", { name: "For" })).toHaveValue(name);
  await expectAccessible(page);

  await send(page, `I bandage ${name}`);
  await expect(page.locator(".damage")).toHaveText(/^\+\d+ HP$/);
  await expect(page.locator(".report .aid")).toContainText(`Heals ${name} by`);
  for (const part of [".damage", ".action-box", ".forecast", ".turn-form .primary"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.9 });
  }
  await page.getByText("How this was worked out").click();
  await expect(page.locator(".report .arithmetic")).toContainText(/Power.*Healing/);
  await expectAccessible(page);
});

test("the player picks whom to protect, and the ward shows", async ({ page, request }) => {
  const { skirmish, party } = await openFight(page, request, CROWD, ({ order }) => order[1].side === "hero");
  const { name } = party[1 - skirmish.acting];
  await check(page, "I raise a shield");
  await page.getByRole("combobox", { name: "For" }).selectOption(name);
  await expect(reading(page)).toContainText(`aimed at ${name}`);
  await page.getByRole("button", { name: "Protect", exact: true }).click();
  await expect(page.locator(".report .aid")).toContainText(`aimed at ${name}`);
  await expect(page.locator(".damage")).toHaveText(/^\d+% stopped$/);
  await expect(page.locator(".fighter.hero", { hasText: name })).toContainText("Protected");
});

test("a hindered enemy says that it will miss, and then does", async ({ page, request }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const { skirmish } = await openFight(
    page,
    request,
    LONG_FIGHT,
    ({ order, foes }) => order[1].side === "hero" && foes[0].intent?.damage,
  );
  await send(page, `I blind ${skirmish.foes[0].name}`);
  await expect(page.locator(".damage")).toHaveText(/^\+\d+% Attack$/);
  await expect(page.locator(".foe .intent").first()).toHaveText("Will miss");
  const floater = page.waitForSelector(".foe .floater:text('Missed')");
  await page.getByRole("button", { name: "Defend" }).click();
  await floater;
  await expect(page.locator("[data-twist=missed]")).toBeVisible();
});

test("parleys wear an enemy's will away until it gives up", async ({ page, request }) => {
  const { game, skirmish } = await openFight(
    page,
    request,
    { mode: { level: 3, cr: 0.5 } },
    ({ foes }) => foes.length === 1 && foes[0].will,
  );
  const [{ name, hp }] = skirmish.foes;
  await expect(page.locator(".dossier")).toContainText(`${hp} HP, ${hp} will`);
  await page.getByText("Stuck? Borrow an idea").click();
  await expect(page.locator(".ideas .tag")).toContainText(["Prop", "Parley"]);
  await page.getByRole("textbox").fill("I beg");
  const pleas = ["for peace", "it to go home", "on both knees", "with kind words", "one last time", "very politely"];
  for (const plea of pleas) {
    await send(page, `I beg ${plea}`);
    if ((await game.view()).scene.type !== "skirmish") break;
    await expect(page.getByRole("meter", { name: `Will of ${name}` })).toBeVisible();
  }
  const victory = page.getByRole("dialog", { name: "Victory" });
  await expect(victory).toContainText("gives up the fight");
  await expect(victory.locator(".damage")).toContainText("will");
  await expectAccessible(page);
});

test("an enemy that gave up is not called beaten", async ({ page, request }) => {
  const { game } = await openFight(
    page,
    request,
    { mode: { level: 10, cr: 1 }, heroes: PAIR },
    ({ foes }, { party }) => foes.length > 1 && foes[0].will && foes[0].will < 1.3 * party[0].attack,
  );
  await send(page, "I beg for peace");
  await expect(page.locator(".foe .banner").first()).toHaveText("Yielded");
  expect((await game.view()).log.join(" ")).toContain("gives up the fight");
});

test("a prop writes its name, glows in a reading, and works once", async ({ page, request }) => {
  const { skirmish } = await openFight(page, request, CROWD);
  const [{ name }] = skirmish.props;
  const prop = page.locator(".prop").first();
  await expect(page.locator(".forecast")).toContainText("each works once");
  await page.getByRole("textbox").fill("I throw the");
  await pressByKeyboard(prop.getByRole("button"));
  await expect(page.getByRole("textbox")).toHaveValue(`I throw the ${name} `);
  await expect(page.getByRole("textbox")).toBeFocused();
  await check(page, `I throw the ${name}`);
  await expect(prop).toHaveClass(/lit/);
  await expectAccessible(page);

  await send(page, `I throw the ${name}`);
  await expect(prop).toContainText("Used");
  await expect(prop.getByRole("button")).toBeDisabled();
  await check(page, `Now I throw that ${name} again`);
  await expect(reading(page)).toContainText("already used up");
  await expect(prop).not.toHaveClass(/lit/);
});

test("a name picks the target", async ({ page, request }) => {
  const { skirmish } = await openFight(page, request, CROWD, ({ foes }) => foes[1] && foes[1].kind !== foes[0].kind);
  const { name, examples } = skirmish.foes[1];
  await page.getByRole("textbox").fill(`I kick ${name}`);
  await expect(page.getByRole("radio", { name })).toBeChecked();
  await expect(page.getByRole("textbox")).toBeFocused();
  await expect(page.getByText("Your target is")).toHaveCount(0);
  await expect(page.locator(".ideas li:not(.aimed) button")).toHaveText(examples);
});

test("a chat server is asked only by Check, once, and an old reading never stays", async ({ page, request, chat }) => {
  /** @type {string[]} */
  const asked = [];
  const { verdict } = chat.script;
  chat.script.verdict = (action) => (asked.push(action), verdict(action));
  await openFight(page, request, CROWD);
  let answer = () => {};
  chat.faults.stall = new Promise((resolve) => (answer = resolve));
  await page.getByRole("textbox").fill("I raise a shield");
  const sent = page.waitForRequest("**/reading");
  await pressByKeyboard(page.getByRole("button", { name: "Check" }));
  await sent;
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.getByRole("textbox").fill("I kick it");
  const answered = page.waitForResponse("**/reading");
  answer();
  await answered;
  await page.waitForTimeout(1000);
  await expect(reading(page)).toBeEmpty();
  await expect(sendButton(page)).toHaveAccessibleName("Strike");

  await check(page, "I kick it");
  await expect(reading(page)).toContainText("An attack on");
  await send(page, "I kick it");
  expect(asked).toEqual(["I raise a shield", "I kick it"]);

  chat.faults.refuses = true;
  await check(page, "I punch it");
  await expect(reading(page)).toHaveText("No reading this time. You can still send it.");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a sentence grows stale over fights, and a boss's riddle is shown and answered", async ({
  page,
  request,
  chat,
}) => {
  const { verdict } = chat.script;
  const favourite = "I kick its knee sideways";
  chat.script.verdict = (action) => (action.startsWith("I ") ? verdict(action) : {});
  const game = await Game.start(request, "campaign");
  for (let fights = 0; fights < 2; fights++) {
    await game.playUntil(({ scene }) => scene.type === "skirmish");
    const data = { turn: game.campaign.turn, target: 0, text: favourite };
    await expect(await request.post(`${game.path}/strike`, { data })).toBeOK();
    await game.playUntil(({ scene }) => scene.type !== "skirmish");
  }
  await game.playUntil(({ scene }) => scene.type === "skirmish" && scene.foes.some(({ riddle }) => riddle));
  await page.setViewportSize({ width: 375, height: 740 });
  await page.goto(game.url);
  const notice = page.getByRole("region", { name: "The boss's rule and riddle" });
  await expect(notice).toContainText(/made by bees.*write the answer.*Grows back/);
  await expect(notice).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await check(page, favourite);
  await expect(reading(page)).toContainText("getting stale");
  await send(page, favourite);
  await expect(page.locator(".report .stale")).toContainText("getting stale");

  chat.script.verdict = (action) => ({ aim: "none", feasibility: 0, potential_damage: 0, correction: action });
  await send(page, "It is honey");
  await expect(page.locator(".report")).toContainText("You have answered the riddle!");
  await expect(page.locator(".damage")).toHaveCount(0);
  await expect(page.locator("[data-twist=answered]")).toContainText("Honey!");
  await expect(notice).toBeHidden();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expectAccessible(page);
});
