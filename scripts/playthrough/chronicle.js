// What is printed: the turning points as they come, and a summary.

/** @import { GameEvent, View } from "../../web/js/api/types.js" */

/** @type {GameEvent["type"][]} */
const TURNING_POINTS = ["lair_found", "duel_began", "duel_won", "defeated", "assist_set", "finished"];

export class Chronicle {
  /** @type {GameEvent[]} */
  #events = [];
  #began = Date.now();
  #isVerbose;

  /** @param {boolean} isVerbose */
  constructor(isVerbose) {
    this.#isVerbose = isVerbose;
  }

  /** @param {GameEvent[]} events */
  record(events) {
    this.#events.push(...events);
    for (const event of events.filter(({ type }) => this.#isVerbose || TURNING_POINTS.includes(type))) {
      if (event.type === "struck") console.log(`> ${event.action} (${event.damage} damage)`);
      console.log(event.text);
    }
  }

  /** @param {GameEvent["type"]} type */
  count(type) {
    return this.#events.filter((event) => event.type === type).length;
  }

  /** @param {View} view */
  sumUp({ scene, objective, party }) {
    const strikes = this.#events.filter((event) => event.type === "struck");
    const scores = this.#events.filter((event) => event.type === "spoke").map(({ score }) => score);
    const meanScore = scores.reduce((sum, score) => sum + score, 0) / Math.max(1, scores.length);
    const escapes = this.#events.filter((event) => event.type === "fled" && event.escaped);
    const isWon = scene.type === "finale" && scene.won;
    console.log(`
${isWon ? "WON the finale" : `NOT WON: stopped in ${objective.chapter}`}
Time        ${Math.round((Date.now() - this.#began) / 1000)} s
Party       level ${party[0].level}, ${this.count("assist_set") ? "with" : "without"} the assist
Fights      ${this.count("skirmish_won")} skirmishes and ${this.count("duel_won")} duels won, ${this.count("defeated")} lost, ${escapes.length} fled
Actions     ${strikes.length}, of which ${strikes.filter(({ damage }) => damage === 0).length} did nothing; ${this.count("defended")} guards
Cards       ${scores.length}, with a mean score of ${meanScore.toFixed(1)}
Towns       ${this.count("rested")} nights, ${this.count("bought")} purchases, ${this.count("sold")} sales`);
  }
}
