import { h } from "../lib/dom.js";

/**
 * A picture. It is decoration, so its name stands beside it.
 * @param {string} folder
 * @param {string} name
 * @param {string} standIn For whatever a designer adds without a picture.
 */
function picture(folder, name, standIn) {
  const image = h(`img.art.${folder}`, {
    src: `/art/${folder}/${encodeURIComponent(name.replaceAll("_", "-"))}.svg`,
    alt: "",
  });
  image.addEventListener("error", () => (image.src = `/art/${folder}/${standIn}.svg`), { once: true });
  return image;
}

/** @param {string} figure */
export const enemyArt = (figure) => picture("enemies", figure, "unknown");

/** @param {string} classId */
export const heroArt = (classId) => picture("heroes", classId, "warden");

/** @param {string} icon */
export const itemArt = (icon) => picture("items", icon, "charm");

/** @param {string} icon */
export const propArt = (icon) => picture("props", icon, "unknown");

/** @param {string} backdrop */
export const sceneArt = (backdrop) => picture("scenes", backdrop, "plains");
