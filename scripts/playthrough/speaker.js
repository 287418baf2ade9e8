// The player in a duel: knows every answer, and picks the card that promises most.

import { synthesise } from "../../e2e/support/espeak.js";
import { Refusal } from "./table.js";

/** @import { Card, Duel, HandCard, Rating } from "../../web/js/api/types.js" */
/** @import { Table } from "./table.js" */

export class Speaker {
  #table;
  #answers;
  #isTyping;
  /** @type {Map<number, Rating>} How each card went last time. */
  #ratings = new Map();

  /**
   * @param {Table} table
   * @param {Card[]} deck
   * @param {boolean} isTyping
   */
  constructor(table, deck, isTyping) {
    this.#table = table;
    this.#answers = new Map(deck.map(({ cue, answer }) => [cue, answer]));
    this.#isTyping = isTyping;
  }

  /** @param {Duel} duel */
  async act({ hand, stance }) {
    const sign = stance === "attack" ? 1 : -1;
    const { id, cue, needs_study } = hand.reduce((a, b) => (sign * (this.#damage(b) - this.#damage(a)) > 0 ? b : a));
    if (needs_study) await this.#table.choose({ type: "study", card: id });
    this.#ratings.set(id, await this.#answer(id, this.#answers.get(cue) ?? ""));
  }

  /**
   * What a card would deal, or let through, if it went as it did last time.
   * @param {HandCard} card
   */
  #damage({ id, outlook }) {
    const expected = this.#ratings.get(id) ?? "good";
    return outlook.find(({ rating }) => rating === expected)?.damage ?? 0;
  }

  /** @type {(card: number, text: string) => Promise<Rating>} */
  async #answer(card, text) {
    const table = this.#table;
    try {
      const events = await (this.#isTyping ? table.play("type", { card, text }) : table.speak(card, synthesise(text)));
      return events.find((event) => event.type === "spoke")?.breakdown.rating ?? "needs_improvement";
    } catch (error) {
      // It cost no turn. Another card is tried, unless this one has failed before.
      const isUnheard = error instanceof Refusal && error.code === "no_speech";
      if (!isUnheard || this.#ratings.get(card) === "needs_improvement") throw error;
      console.log(`The scorer heard no speech in "${text}".`);
      return "needs_improvement";
    }
  }
}
