import { Game } from "./support/games.js";
import { expect, expectAccessible, test } from "./support/test.js";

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
