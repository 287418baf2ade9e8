// A duel's last scored card, kept for this tab across a reload. The recording is not kept.

/** @import { Campaign, EventOf, WordScore } from "../../api/types.js" */

/** @typedef {{ spoke: EventOf<"spoke">, words: WordScore[], take?: Blob }} Result */

const STORAGE_KEY = "wordlight.duel-result";

/**
 * @param {Campaign} campaign As the result left it.
 * @param {Result} result
 */
export function keepResult(campaign, { spoke, words }) {
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ position: positionOf(campaign), result: { spoke, words } }));
}

/**
 * The result that brought the duel to where it stands, if this tab saw it.
 * @param {Campaign} campaign
 * @returns {Result | null}
 */
export function keptResult(campaign) {
  const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
  return kept?.position === positionOf(campaign) ? kept.result : null;
}

/**
 * Changes with each answer, but not with a lesson or a reveal, as the campaign's own turn does.
 * @param {Campaign} campaign
 */
function positionOf({ id, view: { scene } }) {
  return scene.type === "duel" ? [id, scene.turn, scene.stance, scene.boss_hp, scene.player_hp].join() : null;
}
