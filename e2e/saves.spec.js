import { Game } from "./support/games.js";
import { expect, expectAccessible, HOSTILE, pressByKeyboard, test } from "./support/test.js";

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

test("a game that cannot be read says why, and can only be deleted", async ({ page, request }) => {
  await Game.start(request, "quick_duel", { name: "Cracked" });
  const [save] = await (await request.get("/api/v1/campaigns")).json();
  const json = [{ ...save, heroes: [], chapter: "", finished: true, unreadable: "its state is damaged" }];
  await page.route("**/api/v1/campaigns", (route) => route.fulfill({ json }), { times: 1 });
  await page.goto("/#/saves");
  const entry = page.getByRole("listitem").filter({ hasText: "Cracked" });
  await expect(entry).toContainText(/cannot be read.*its state is damaged/);
  await expect(entry.locator("a, button")).toHaveText(["Delete"]);
  await expectAccessible(page);
  await entry.getByRole("button").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(entry).toHaveCount(0);
});

test("Continue prefers the campaign to a later quick fight, and a long name stays in its box", async ({
  page,
  request,
}) => {
  await Game.start(request, "quick_skirmish", { mode: { level: 1 } });
  await page.goto("/");
  const resume = page.getByRole("link", { name: /Continue/ });
  await expect(resume).toContainText("Quick skirmish · Wren");

  const name = "W".repeat(80);
  await Game.start(request, "campaign", { name, cells: 300 });
  await Game.start(request, "quick_skirmish", { mode: { level: 1 } });
  await page.reload();
  await expect(resume).toContainText(name);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Saved games" }).click();
  await expect(page.getByRole("heading", { name })).toBeVisible();
  await expectAccessible(page);
});

test("a game imported without its deck says so, and takes another then or later", async ({ page, request }) => {
  await request.post("/api/v1/decks?name=Pets&lang=fr", { data: "the cat,le chat\nthe dog,le chien\n" });
  const game = await Game.start(request, "quick_duel", { deck: "pets-fr" });
  const buffer = await (await request.get(`${game.path}/export`)).body();
  await request.delete(game.path);
  await request.delete("/api/v1/decks/pets-fr");

  await page.goto("/#/saves");
  const file = { name: "game.json", mimeType: "application/json", buffer };
  await page.getByLabel("Exported game").setInputFiles({ ...file, buffer: buffer.subarray(0, buffer.length / 2) });
  await expect(page.getByRole("alert")).toHaveText("this save is damaged: it is cut short in its rules");
  await page.getByLabel("Exported game").setInputFiles(file);
  const dialog = page.getByRole("dialog", { name: "Choose a deck" });
  await expect(dialog).toContainText("“pets-fr”, is not on this machine");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Later" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "pets-fr" })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: /^Continue/ }).click();
  await page.locator(".game").getByRole("button", { name: "Choose a deck" }).click();
  await dialog.getByLabel("Deck for duels").selectOption("starter-es");
  await dialog.getByRole("button", { name: "Use this deck" }).click();
  await expect(page.getByText("is not on this machine")).toHaveCount(0);
  expect(await (await request.get("/api/v1/campaigns")).json()).toMatchObject([{ wanted_deck: "starter-es" }]);
});
