import { api, ApiError } from "../lib/api.js";
import { toast } from "../ui/feedback.js";

/** @import { Answer } from "../speech/speak.js" */
/** @import { Campaign, Choice, Reply } from "./types.js" */

/**
 * One open game: its latest state, and the turns that move it on. It fires `change` once a new state should be drawn.
 * Every turn names the state that it follows, so a turn sent twice is one, and two tabs cannot both take it.
 */
export class Session extends EventTarget {
  #present;
  #isTakingTurn = false;

  /**
   * @param {Campaign} campaign
   * @param {AbortSignal} signal Aborted when the player leaves the game.
   * @param {(reply: Reply) => Promise<void>} present Shows a turn's events.
   */
  constructor(campaign, signal, present) {
    super();
    this.campaign = campaign;
    this.signal = signal;
    this.#present = present;
  }

  get view() {
    return this.campaign.view;
  }

  /** @param {string} rest */
  path(rest) {
    return `/campaigns/${this.campaign.id}${rest}`;
  }

  /** @param {Choice} choice */
  choose(choice) {
    return this.#take("/choose", { choice });
  }

  /** @param {{ target: number, text: string, answer_ms: number }} strike */
  strike(strike) {
    return this.#take("/strike", strike);
  }

  /**
   * @param {number} card
   * @param {Answer} answer
   */
  answer(card, answer) {
    if ("typed" in answer) return this.#take("/type", { card, text: answer.typed });
    return this.#take("/speak", answer.audio, { card, turn: this.campaign.turn });
  }

  /**
   * Takes on a state that arrived outside a turn, unless the game has moved past it.
   * @param {Campaign} campaign
   */
  adopt(campaign) {
    if (campaign.turn < this.campaign.turn) return;
    this.campaign = campaign;
    if (!this.#isTakingTurn) this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} route
   * @param {object} body
   * @param {Record<string, number>} [query]
   */
  async #take(route, body, query) {
    if (this.#isTakingTurn) return;
    this.#isTakingTurn = true;
    try {
      const request = body instanceof Blob ? body : { ...body, turn: this.campaign.turn };
      const reply = await api.post(this.path(route), request, { query, repeatable: true, signal: this.signal });
      this.campaign = reply.campaign;
      await this.#present(reply);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale")) throw error;
      this.campaign = await api.get(this.path(""));
      toast("This game moved on in another tab. You are now up to date.");
    } finally {
      this.#isTakingTurn = false;
    }
    this.dispatchEvent(new Event("change"));
  }
}
