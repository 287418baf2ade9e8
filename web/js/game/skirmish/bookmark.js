// What a reload would lose of a skirmish. It is kept for this tab alone, and only for the turn that it belongs to.

/** @import { Campaign, GameEvent } from "../../api/types.js" */

/** @typedef {{ events: GameEvent[], correction?: string | null }} Result */
/** @typedef {{ target: number, text: string, result: Result }} Bookmark */

const STORAGE_KEY = "wordlight.skirmish";

/** @param {Campaign} campaign */
const placeOf = ({ id, turn, view }) => JSON.stringify([id, turn, view.log.at(-1)]);

/**
 * @param {Campaign} campaign
 * @param {Bookmark} bookmark
 */
export function keepBookmark(campaign, bookmark) {
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ place: placeOf(campaign), bookmark }));
}

/**
 * @param {Campaign} campaign
 * @returns {Bookmark | null}
 */
export function findBookmark(campaign) {
  const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
  return kept?.place === placeOf(campaign) ? kept.bookmark : null;
}
