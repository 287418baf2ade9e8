import { access, mkdir, mkdtemp, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Game } from "./support/games.js";
import { startMock } from "./support/mocks.js";
import { startServer } from "./support/server.js";
import { expect, expectAccessible, pressByKeyboard, test } from "./support/test.js";

/** @import { Page } from "@playwright/test" */

const OLD_WEIGHTS = "SmolLM2-360M-Instruct/wordlight/a10cc1512eabd3dde888204e902eca88bddb4951/tensors.safetensors";

test("someone with the old judge is told why and asked, can get both new ones, and can remove it", async ({ page }) => {
  const models = await mkdtemp(join(tmpdir(), "wordlight-models-"));
  const old = join(models, OLD_WEIGHTS);
  await mkdir(dirname(old), { recursive: true });
  await writeFile(old, "");
  await truncate(old, 5e6);
  /** @type {string[]} */
  const asked = [];
  const hub = await startMock((request) => asked.push(request.url ?? ""));
  const env = { HF_ENDPOINT: hub.url, HF_HUB_OFFLINE: "0", WORDLIGHT_MODELS_DIR: models, WORDLIGHT_JUDGE: "lite" };
  const server = await startServer({ env });
  try {
    await page.goto(server.url);
    await expect(page.getByText("It cannot use the models that you have")).toBeVisible();
    await expectAccessible(page);
    expect(asked).toEqual([]);

    await page.getByRole("radio", { name: /^Both \d+ MB download, then [\d.]+ GB download/ }).check();
    await page.getByRole("button", { name: "Download" }).click();
    await expect(page.getByText("The standard judge follows")).toBeVisible();
    await expect.poll(() => asked.join()).toContain("MiniLM");
    expect(asked.join()).not.toContain("SmolLM3");

    await page.goto(`${server.url}/#/settings`);
    await expect(page.getByRole("radio", { name: /^Standard/ })).toBeChecked();
    await pressByKeyboard(page.getByRole("button", { name: "Remove the old judges (5 MB)" }));
    await expect(page.getByText("have been removed")).toBeVisible();
    await expect(access(old)).rejects.toThrow();
  } finally {
    await page.goto("about:blank");
    await server.stop();
    hub.stop();
    await rm(models, { recursive: true });
  }
});

/**
 * Has the page hear of a working lite judge, and of a standard one that comes as the page and the test say.
 * @param {Page} page
 * @param {object} [standard] Its state, if it is the chosen judge.
 */
async function stageJudges(page, standard) {
  const status = await (await page.request.get("/api/v1/status")).json();
  const stage = { standard, hasSwitched: false };
  const judge = () => (stage.hasSwitched ? "standard" : "lite");
  await page.route("**/api/v1/status", (route) => {
    const next_judge = stage.standard && !stage.hasSwitched ? { name: "standard", ...stage.standard } : undefined;
    const json = { ...status, judge_chosen: true, judge: { name: judge(), state: "ready" }, next_judge };
    return route.fulfill({ json });
  });
  await page.route("**/api/v1/languages/*", (route) => {
    return route.fulfill({ json: { judge: judge(), checks: stage.hasSwitched ? "spelling_and_grammar" : "spelling" } });
  });
  await page.route("**/api/v1/engines/*", (route) => {
    const state = route.request().url().includes("/cancel") ? "missing" : "downloading";
    stage.standard = { state, done_bytes: 1e9, total_bytes: 3e9 };
    return route.fulfill({ json: status });
  });
  await page.route("**/api/v1/settings", (route) => {
    const chosen = route.request().postDataJSON()?.judge;
    if (chosen) stage.standard = chosen === "standard" ? { state: "missing" } : undefined;
    return route.continue();
  });
  return stage;
}

test("the standard judge arrives during a fight, and the screen names the one in use", async ({ page, request }) => {
  const stage = await stageJudges(page);
  const game = await Game.start(request, "quick_skirmish", { mode: { level: 1 } });
  await page.goto(`/#/settings?back=${encodeURIComponent(game.url.split("#")[1])}`);
  await expect(page.getByText("its download starts at once")).toBeVisible();
  await page.getByRole("radio", { name: /^Standard [\d.]+ GB download/ }).check();
  await page.getByRole("button", { name: "Save judge and scorer" }).click();

  await expect(page.getByText("Lite judge. It checks English spelling but not grammar.")).toBeVisible();
  await expect(page.getByRole("meter", { name: "The standard judge" })).toContainText("1.0 GB of 3.0 GB");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Cancel the standard judge's download" }).click();
  await pressByKeyboard(page.getByRole("button", { name: "Resume the standard judge's download" }));
  await page.getByRole("textbox").fill("I fling sa");

  stage.hasSwitched = true;
  await expect(page.locator("#toasts")).toContainText("The standard judge is ready");
  await expect(page.getByText("Standard judge. It checks English spelling and some grammar.")).toBeVisible();
  await expect(page.getByRole("meter", { name: "The standard judge" })).toHaveCount(0);
  await expect(page.getByRole("textbox")).toBeFocused();
});

test("a player who keeps lite is no longer offered standard", async ({ page }) => {
  await stageJudges(page, { state: "missing" });
  await page.goto("/#/settings");
  await expect(page.getByText("The lite judge is in use.")).toBeVisible();
  await pressByKeyboard(page.getByRole("button", { name: "Keep lite" }));
  await expect(page.getByText("The lite judge is in use.")).toHaveCount(0);
  await expect(page.getByRole("radio", { name: /^Lite/ })).toBeChecked();
});
