import { Game } from "./support/games.js";
import { startMock } from "./support/mocks.js";
import { startServer } from "./support/server.js";
import { expect, expectAccessible, HOSTILE, pressByKeyboard, test } from "./support/test.js";

test("a first run states sizes, fetches only what is chosen, and can retry a failed download", async ({ page }) => {
  /** @type {string[]} */
  const asked = [];
  const hub = await startMock((request, response) => {
    asked.push(request.url ?? "");
    response.writeHead(403).end();
  });
  const server = await startServer({ env: { HF_ENDPOINT: hub.url, HF_HUB_OFFLINE: "0" } });
  try {
    await page.goto(server.url);
    await expect(page.getByRole("radio", { name: /^Standard [\d.]+ GB download/ })).toBeChecked();
    await expectAccessible(page);
    expect(asked).toEqual([]);

    await pressByKeyboard(page.getByRole("radio", { name: /^Standard/ }), "ArrowDown");
    await expect(page.getByRole("radio", { name: /^Lite \d+ MB download/ })).toBeChecked();
    await pressByKeyboard(page.getByRole("button", { name: "Download" }));
    const failure = page.getByRole("alert").filter({ hasText: "The action judge could not start" });
    await expect(failure).toContainText("403");
    expect(asked.filter((path) => path.includes("1.7B"))).toEqual([]);

    const before = asked.length;
    await pressByKeyboard(failure.getByRole("button", { name: "Try again" }));
    await expect.poll(() => asked.length).toBeGreaterThan(before);
  } finally {
    await page.goto("about:blank");
    await server.stop();
    hub.stop();
  }
});

test("a new campaign warns of weak languages, and keeps a hostile name as text", async ({ page }) => {
  const name = "<img src=x onerror=f()>";
  await page.goto("/");
  await pressByKeyboard(page.getByRole("link", { name: /New campaign/ }));

  await page.getByLabel("Language for skirmishes").selectOption("th");
  await page.getByLabel("Deck for duels").selectOption("starter-th");
  await expect(page.getByText("is weak in Thai")).toBeVisible();
  await expect(page.getByText("does not hear tones")).toContainText("Only English scores are calibrated");
  await expectAccessible(page);
  await pressByKeyboard(page.getByRole("button", { name: "Write in English" }));
  await expect(page.getByLabel("Language for skirmishes")).toHaveValue("en");

  await pressByKeyboard(page.getByRole("button", { name: "Add a hero" }));
  await page.getByLabel("Hero 2's name").fill("x".repeat(200));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("name");
  await page.getByLabel("Hero 2's name").fill(name);
  await pressByKeyboard(page.getByRole("checkbox", { name: /Practice/ }), "Space");
  await pressByKeyboard(page.getByRole("button", { name: "Leave the City of Light" }));

  await expect(page.getByRole("dialog")).toContainText("Chapter 1");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: "Party" })).toContainText(name);
  await expect(page.getByText("Practice", { exact: true })).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("a file that is no map is refused with what to do instead", async ({ page }) => {
  await page.goto("/#/new/campaign");
  await pressByKeyboard(page.getByText("Name, seed or your own map"));
  const file = { name: "world.json", mimeType: "application/json", buffer: Buffer.from('{"info":{}}') };
  await page.getByLabel("Azgaar map").setInputFiles(file);
  await expect(page.getByRole("alert")).toContainText("Full");
});

test("a save is exported, deleted, imported and continued", async ({ page, request }) => {
  await Game.start(request, "campaign", { name: HOSTILE });
  await page.goto("/#/saves");
  const save = page.getByRole("heading", { name: HOSTILE });
  await expect(save).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await pressByKeyboard(page.getByRole("link", { name: `Export ${HOSTILE}` }));
  const file = await (await download).path();
  await pressByKeyboard(page.getByRole("button", { name: `Delete ${HOSTILE}` }));
  await pressByKeyboard(page.getByRole("dialog").getByRole("button", { name: "Delete" }));
  await expect(save).toHaveCount(0);

  await page.getByLabel("Exported game").setInputFiles(file);
  await expect(save).toBeVisible();
  await page.goto("/");
  await expect(page.getByRole("link", { name: /Continue/ })).toContainText(HOSTILE);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Chapter 1");
});

test("settings keep this browser's switches, and refuse a bad server address", async ({ page }) => {
  await page.goto("/#/settings");
  await pressByKeyboard(page.getByRole("checkbox", { name: /Sounds/ }), "Space");
  await pressByKeyboard(page.getByRole("checkbox", { name: /Animations/ }), "Space");
  await page.reload();
  await expect(page.getByRole("checkbox", { name: /Sounds/ })).not.toBeChecked();
  await expect(page.locator("html")).toHaveAttribute("data-motion", "on");

  await pressByKeyboard(page.getByRole("radio", { name: /^Standard/ }), "ArrowUp");
  await page.getByLabel("Chat server address").fill("not an address");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText(/address|url/i);
  await expectAccessible(page);
});

test("a page that cannot fetch its messages says so, and starts once it can", async ({ page }) => {
  await page.route("**/api/v1/messages", (route) => route.abort(), { times: 1 });
  await page.goto("/#/decks");
  await expect(page.getByRole("alert")).toContainText("Wordlight is not answering");
  await expectAccessible(page);
  const decks = page.waitForRequest(/v1\/decks/);
  await pressByKeyboard(page.getByRole("button", { name: "Try again" }));
  await expect(page.getByRole("heading", { name: "Decks" })).toBeVisible();
  expect((await decks).url(), "English needs no ui_lang").not.toContain("?");
});
