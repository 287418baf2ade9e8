// The new-game form's answers. The tab keeps them through a detour or a reload, until the game begins.

import { api } from "../api/client.js";

/** @import { Recruit, Schemas } from "../api/types.js" */

/**
 * An answer is left out until the player gives it.
 * @typedef {object} Draft
 * @property {Recruit[]} heroes
 * @property {string} [deck]
 * @property {string} [lang]
 * @property {string} [name]
 * @property {string} [seed]
 * @property {Schemas["UploadedMap"]} [map]
 * @property {number} [level]
 * @property {boolean} [practice]
 * @property {boolean} [special_items]
 * @property {boolean} [assist]
 */

const STORAGE_KEY = "wordlight.new-game";

/**
 * Gives the draft, for the form to change in place. An address may name a `deck`, or a game to play `again`.
 * @param {import("../lib/router.js").Visit} visit
 */
export async function openDraft({ query, signal }) {
  const [again, deck] = [query.get("again"), query.get("deck")];
  /** @type {Draft} */
  const draft = again
    ? await draftOf(Number(again))
    : JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{"heroes":[]}');
  if (deck) draft.deck = deck;
  signal.throwIfAborted();
  // Or a reload would undo the player's later changes.
  history.replaceState(null, "", location.hash.split("?")[0]);

  let isUsedUp = false;
  const keep = () => isUsedUp || sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
  addEventListener("pagehide", keep, { signal });
  signal.addEventListener("abort", keep);
  const discard = () => {
    isUsedUp = true;
    sessionStorage.removeItem(STORAGE_KEY);
  };
  return { draft, discard };
}

/**
 * @param {number} id
 * @returns {Promise<Draft>}
 */
async function draftOf(id) {
  const { view, lang, deck, wanted_deck } = await api.get("/campaigns/{id}", { path: { id } });
  const heroes = view.party.map((hero) => ({ name: hero.name, class: hero.class }));
  return { ...view.mode, heroes, lang, deck: wanted_deck ?? deck, practice: view.practice };
}
