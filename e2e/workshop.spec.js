import { HOSTILE, expect, expectAccessible, pressByKeyboard, test } from "./support/test.js";

/** @import { Page } from "@playwright/test" */

/** @type {(page: Page, side: "A" | "B") => import("@playwright/test").Locator} */
const result = (page, side) => page.getByRole("region", { name: `Ruleset ${side}` });

/** @type {(page: Page) => import("@playwright/test").Locator} */
const editorB = (page) => page.getByRole("textbox", { name: "Ruleset B" });

test.beforeEach(({ page }) => page.goto("/#/workshop"));

test("a changed rule shows in the arithmetic, and a mistake leads to its line", async ({ page }) => {
  await expect(result(page, "A")).toContainText("9 + 1 + 3 = 13");
  await expect(result(page, "B")).toContainText("9 + 3 + 3 = 15 differs");
  await expectAccessible(page);

  await editorB(page).fill("[duel]\nbos_attack = 30");
  await expect(page.getByRole("alert")).toContainText("did you mean boss_attack?");
  await expect(result(page, "B")).toContainText("Mend Ruleset B first");
  await pressByKeyboard(page.getByRole("button", { name: "Line 2" }));
  await page.keyboard.type("boss_attack = 30");

  await page.getByRole("radio", { name: "Duel", exact: true }).check();
  await expect(result(page, "A")).toContainText("15 × 0.6 = 9");
  await expect(result(page, "B")).toContainText("30 × 0.6 = 18");
  await page.reload();
  await expect(editorB(page)).toHaveValue("[duel]\nboss_attack = 30");
});

test("a designer's enemy is met, priced and made a boss, and its name stays text", async ({ page }) => {
  await editorB(page).fill(`[enemies."${HOSTILE}"]\ncr = 9\ncategory = "demon"\nbiomes = ["desert"]`);
  await page.getByRole("radio", { name: "Encounter" }).check();
  await page.getByLabel("Biome").selectOption("desert");
  await expect(result(page, "B").getByRole("listitem")).toHaveText([HOSTILE]);

  await page.getByRole("radio", { name: "Group builder" }).check();
  await page.getByLabel("Enemy").selectOption(HOSTILE);
  await pressByKeyboard(page.getByRole("button", { name: "Add", exact: true }));
  await expect(result(page, "B")).toContainText("(0.5 + 1 + 9) × 2 = 21");
  await expect(result(page, "A")).toContainText("Ruleset A has no enemy called");

  await page.getByRole("radio", { name: "Boss" }).check();
  await expect(result(page, "A")).toContainText("max(3, level 3 + 2) = 5");
  await page.getByLabel("Template").selectOption(HOSTILE);
  await expect(result(page, "A")).toContainText("Ruleset A has no enemy called");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);
});

test("an encounter that falls short of its target says so", async ({ page }) => {
  await editorB(page).fill(`[enemies.Gnat]\ncr = 0.25\ncategory = "demon"\nbiomes = ["desert"]`);
  await page.getByRole("radio", { name: "Encounter" }).check();
  await page.getByLabel("Biome").selectOption("desert");
  await page.getByLabel(/^Distance/).fill("100");
  await expect(result(page, "B")).toContainText("Under budget: no group that lives in");
  await page.getByLabel(/^Distance/).fill("10");
  await expect(result(page, "B")).not.toContainText("Under budget");
  await expect(result(page, "B")).toContainText("Gnat");
});

test("both rulesets are plotted with confidence intervals", async ({ page }) => {
  await page.getByRole("radio", { name: "Duel odds" }).check();
  await page.getByLabel("Duels a point").fill("50");
  await page.getByLabel("Spread of scores").fill("0");
  const steadyOkay = (/** @type {"A" | "B"} */ side) => result(page, side).locator("tr", { hasText: "Complexity 565" });
  await expect(steadyOkay("A")).toContainText("0% (0% to 7%)");
  await expect(steadyOkay("B")).toContainText("100% (93% to 100%)");

  await page.getByRole("radio", { name: "Danger" }).check();
  await page.getByLabel("Fights a point").fill("3");
  await page.getByLabel("Hero levels").fill("1.5");
  await expect(result(page, "A")).toContainText("Use whole numbers");
  await page.getByLabel("Hero levels").fill("3");
  await expect(page.getByRole("img", { name: /Damage taken|Skirmishes won/ })).toHaveCount(4);
  await expectAccessible(page);
});

test("an example joins the table that the rules already have", async ({ page }) => {
  const add = () => page.getByLabel("Add an example to Ruleset B").selectOption({ label: "A gentler boss" });
  await editorB(page).fill("[duel] # mine\nboss_attack = 30\n[strike]\n");
  await add();
  await expect(editorB(page)).toHaveValue("[duel] # mine\nboss_hp = 500\nboss_attack = 30\n[strike]\n");
  await editorB(page).fill("[duel]\nboss_hp=900");
  await add();
  await expect(editorB(page)).toHaveValue("[duel]\nboss_hp = 500");
});
