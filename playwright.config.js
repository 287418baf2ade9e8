import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/browser.js";

export default defineConfig({
  testDir: "e2e",
  // One server and one browser: the models need the cores.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
  },
});
