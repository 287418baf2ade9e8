import { Game, test } from "./support/games.js";
import { expect, PAUSE_MS } from "./support/test.js";

/** @import { Page } from "@playwright/test" */

/** @param {Page} page */
const defend = (page) => page.getByRole("button", { name: "Defend" });

/**
 * Opens a fight, and gives what counts the turns that the page has sent since.
 * @param {Page} page
 * @param {import("@playwright/test").APIRequestContext} request
 */
async function openFight(page, request) {
  const game = await Game.start(request, "quick_skirmish", { mode: { level: 6 } });
  let turns = 0;
  page.on("request", (sent) => (turns += Number(sent.url().endsWith("/choose"))));
  await page.goto(game.url);
  await defend(page).waitFor();
  return () => turns;
}

/**
 * Does something, and waits for the new buttons that its turn draws.
 * @param {Page} page
 * @param {() => Promise<void>} act
 */
async function untilRedrawn(page, act) {
  const old = await defend(page).elementHandle();
  await act();
  await page.waitForFunction((button) => !button?.isConnected, old);
}

test("a double click is one turn, though the button under it is new", async ({ page, request }) => {
  const turns = await openFight(page, request);
  const input = await page.context().newCDPSession(page);
  // Events carry their own times, so that a slow machine cannot pull a double click apart.
  const click = async (/** @type {number} */ clickCount, /** @type {number} */ timestamp) => {
    await defend(page).scrollIntoViewIfNeeded();
    const { x = 0, y = 0 } = (await defend(page).boundingBox()) ?? {};
    const at = { x: x + 20, y: y + 10, button: /** @type {const} */ ("left"), clickCount, timestamp };
    await input.send("Input.dispatchMouseEvent", { type: "mousePressed", ...at });
    await input.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...at });
  };
  const start = Date.now() / 1000;
  await untilRedrawn(page, () => click(1, start));
  await click(2, start + 0.2);
  await page.waitForTimeout(PAUSE_MS);
  expect(turns()).toBe(1);

  await untilRedrawn(page, () => click(1, start + 0.3));
  expect(turns(), "A quick click that is not part of a double one counts").toBe(2);
});

test("a held or bounced Enter is one turn, and a deliberate one is another", async ({ page, request }) => {
  const turns = await openFight(page, request);
  const input = await page.context().newCDPSession(page);
  const enter = (/** @type {number} */ timestamp, autoRepeat = false) => {
    const key = { key: "Enter", text: "\r", windowsVirtualKeyCode: 13, timestamp, autoRepeat };
    return input.send("Input.dispatchKeyEvent", { type: "keyDown", ...key }).then(() => {});
  };
  const start = Date.now() / 1000;
  await defend(page).focus();
  await untilRedrawn(page, () => enter(start));
  await expect(defend(page)).toBeFocused();
  await enter(start + 0.2);
  await enter(start + 0.7, true);
  await page.waitForTimeout(PAUSE_MS);
  expect(turns()).toBe(1);

  await untilRedrawn(page, () => enter(start + 0.8));
  expect(turns()).toBe(2);
});

test("a held or bounced Space is one turn, and a deliberate one is another", async ({ page, request }) => {
  const turns = await openFight(page, request);
  const input = await page.context().newCDPSession(page);
  const space = async (/** @type {number} */ timestamp, repeats = 0) => {
    const key = { key: " ", code: "Space", windowsVirtualKeyCode: 32, timestamp };
    for (let sent = 0; sent <= repeats; sent++)
      await input.send("Input.dispatchKeyEvent", { type: "keyDown", text: " ", autoRepeat: sent > 0, ...key });
    await input.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
  };
  const start = Date.now() / 1000;
  await defend(page).focus();
  await untilRedrawn(page, () => space(start, 3));
  await expect(defend(page)).toBeFocused();
  await space(start + 0.2);
  await page.waitForTimeout(PAUSE_MS);
  expect(turns()).toBe(1);

  await untilRedrawn(page, () => space(start + 0.8));
  expect(turns()).toBe(2);
});

test.describe("on a touch screen that does not count its taps", () => {
  test.use({ hasTouch: true });

  test("a double tap is one turn, and a later tap is another", async ({ page, request }) => {
    await page.addInitScript(() => Object.defineProperty(PointerEvent.prototype, "detail", { get: () => 1 }));
    const turns = await openFight(page, request);
    const input = await page.context().newCDPSession(page);
    await defend(page).scrollIntoViewIfNeeded();
    const { x = 0, y = 0 } = (await defend(page).boundingBox()) ?? {};
    const finger = { x: x + 20, y: y + 10 };
    const tap = async (/** @type {number} */ timestamp) => {
      // A turn's report moves the button, and a double tap stays in one place.
      await defend(page).evaluate(
        (button, { x, y }) => {
          Object.assign(button.style, { position: "fixed", left: `${x}px`, top: `${y}px`, zIndex: 9 });
        },
        { x, y },
      );
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger], timestamp });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    };
    const start = Date.now() / 1000;
    await untilRedrawn(page, () => tap(start));
    await tap(start + 0.2);
    await page.waitForTimeout(PAUSE_MS);
    expect(turns()).toBe(1);

    await untilRedrawn(page, () => tap(start + 0.8));
    expect(turns()).toBe(2);
  });
});
