// Records one take and opens every screen in a stock Firefox, which Playwright cannot drive. It needs no model,
// but Firefox records only where there is a sound output. On a server, PulseAudio's `module-null-sink` will do.

import { request } from "@playwright/test";
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Game } from "../../e2e/support/games.js";
import { startChatServer } from "../../e2e/support/mocks.js";
import { startServer } from "../../e2e/support/server.js";
import { PAUSE_MS } from "../../e2e/support/test.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  // The fake microphone plays a steady tone.
  extraPrefsFirefox: {
    "media.navigator.streams.fake": true,
    "media.navigator.permission.disabled": true,
    "ui.prefersReducedMotion": 1,
  },
});
const [page] = await browser.pages();
/** @type {unknown[]} */
const faults = [];
page.on("pageerror", (error) => faults.push(error));
const [server, chat] = await Promise.all([startServer(), startChatServer()]);
const api = await request.newContext({ baseURL: server.url });

/** @param {string} path */
const open = (path) => page.goto(server.url + path);

/**
 * @param {string} tag
 * @param {string} text
 */
const find = (tag, text) => page.locator(`::-p-xpath(//${tag}[contains(., "${text}")])`);

/** @param {string} label */
async function press(label) {
  await sleep(PAUSE_MS);
  await find("button", label).click();
}

async function microphone() {
  await open("/#/settings");
  await press("Check the microphone");
  await find("button", "Speak").wait();
  await page.keyboard.down(" ");
  await find("p", "Listening").wait();
  await sleep(2000);
  await page.keyboard.up(" ");
  await find("p", "Loud and clear").wait();
}

async function typedDuel() {
  await open((await Game.start(api, "quick_duel")).url);
  await press("taught first");
  const answer = await page
    .locator(".answer")
    .map((line) => line.textContent ?? "")
    .wait();
  await press("I have it");
  await press("Type instead");
  await page.keyboard.type(`${answer}\n`);
  await find("strong", "Excellent").wait();
}

async function skirmish() {
  await open((await Game.start(api, "quick_skirmish", { mode: { level: 1 } })).url);
  await page.locator("textarea").fill("I hit it with my club");
  await press("Strike");
  await page.waitForSelector("[role=meter][aria-label=Feasibility]");
}

async function map() {
  await open((await Game.start(api, "campaign")).url);
  await press("Onward");
  await press("Travel to the");
  await find("button", "Search").wait();
}

async function menus() {
  const headings = {
    "/": "Wordlight",
    "/new/campaign": "campaign",
    "/decks": "Decks",
    "/progress": "Progress",
    "/drill": "Drill",
    "/saves": "Save",
    "/workshop": "Workshop",
    "/settings": "Settings",
  };
  for (const [path, heading] of Object.entries(headings)) {
    await open(`/#${path}`);
    await find("h1", heading).wait();
  }
}

try {
  await api.patch("/api/v1/settings", { data: { judge: "chat", chat_url: chat.url, chat_model: "mock" } });
  for (const visit of [microphone, typedDuel, skirmish, map, menus]) {
    await visit();
    assert.deepEqual(faults, []);
    console.log(`${await browser.version()}: ${visit.name} passed`);
  }
} finally {
  chat.stop();
  await Promise.all([browser.close(), server.stop()]);
}
