// The words for the API's ids. `tsc` fails here when the API gains an id that has no message.

import { t } from "./messages.js";

/** @import { Biome, Rating, Schemas } from "../api/types.js" */

/**
 * @template {string} Id
 * @typedef {Id extends `${infer First}_${infer Rest}` ? `${First}-${Kebab<Rest>}` : Id} Kebab
 */

/**
 * @template {string} Id
 * @param {Id} id
 */
const kebab = (id) => /** @type {Kebab<Id>} */ (id.replaceAll("_", "-"));

/** @param {Biome} biome */
export const biomeName = (biome) => t(`biome-${kebab(biome)}`);

/** @param {Schemas["Category"]} category */
export const categoryName = (category) => t(`category-${kebab(category)}`);

/** @param {Exclude<Schemas["FoeChange"], "fell">} change */
export const foeChangeName = (change) => t(`foe-change-${kebab(change)}`);

/** @param {Schemas["Harm"]} harm */
export const harmName = (harm) => t(`harm-${kebab(harm)}`);

/** @param {Rating} rating */
export const ratingName = (rating) => t(`rating-${kebab(rating)}`);

/** @param {Exclude<Schemas["Mode"]["type"], "campaign">} mode */
export const quickModeName = (mode) => t(`mode-${kebab(mode)}`);
