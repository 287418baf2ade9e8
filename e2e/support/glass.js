import { expect } from "./test.js";

/** The colours that only a searched place's mark and a lit town's name have. */
export const INK = { searched: [0xe6, 0xe0, 0xf5], townName: [0xff, 0xf6, 0xdc] };

/**
 * How many pixels of the painted map have a colour.
 * @param {import("@playwright/test").Page} page
 * @param {number[]} colour
 */
export async function countPixels(page, colour) {
  await expect(page.locator(".map-glass")).toHaveAttribute("aria-busy", "false");
  const sheet = page.locator("canvas.sharp").last();
  return sheet.evaluate((/** @type {HTMLCanvasElement} */ sheet, colour) => {
    const { width, height } = sheet;
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
    pen.drawImage(sheet, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    let count = 0;
    // A thin mark has no pixel that its outline leaves quite pure.
    const isInk = (/** @type {number} */ at) => colour.every((part, i) => Math.abs(data[at + i] - part) <= 15);
    for (let at = 0; at < data.length; at += 4) count += Number(isInk(at));
    return count;
  }, colour);
}
