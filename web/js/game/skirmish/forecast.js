import { api, ApiError } from "../../api/client.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { icon } from "../../ui/icons.js";
import { aimIcon, aimTone } from "./aims.js";

/** @import { Reading, Schemas } from "../../api/types.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Session } from "../session.js" */

/** @typedef {Schemas["DraftedAction"]} Action */

/** By then the draft route has set the embedded judge to work on the same text. */
const PAUSE_MS = 600;

/**
 * The line under the action box, which tells how the action in it would be taken. An embedded judge is asked after a
 * pause in typing. A chat server may be slow or cost money, so it is asked only by a button.
 */
export class Forecast {
  #session;
  #action;
  #onReading;
  #answer = h("p.foreseen", { "aria-live": "polite" });
  #aside = h("p.dim");
  #check = h("button.small", { type: "button", hidden: true, onclick: () => this.ask() }, t("forecast-check"));
  element = h("div.forecast", this.#check, h("div", this.#answer, this.#aside));
  /** @type {"embedded" | "chat" | "absent"} */
  #judge = "absent";
  /** The action that the line is about. */
  #subject = "";
  /** @type {string[]} */
  #hints = [];
  #wanted = new AbortController();
  /** The last request. The next waits for it, since the judge would work on even if it were cancelled. */
  #queue = Promise.resolve();

  /**
   * @param {Session} session
   * @param {() => Action} action The action as it would be sent now.
   * @param {(reading: Reading | null) => void} onReading Told of each reading, and when it no longer holds.
   */
  constructor(session, action, onReading) {
    this.#session = session;
    this.#action = action;
    this.#onReading = onReading;
    void this.#findJudge().then(() => this.#answer.hasChildNodes() || this.#rest());
  }

  /** @param {string[]} hints What the line says this turn while the box is empty. */
  beginTurn(hints) {
    [this.#hints, this.#subject] = [hints, ""];
    this.element.style.minHeight = "";
  }

  /** Takes note that the action may have changed. */
  follow() {
    const action = this.#action();
    if (this.#subjectOf(action) === this.#subject) return;
    this.#subject = this.#subjectOf(action);
    this.#wanted.abort();
    this.#onReading(null);
    this.#rest();
    if (!action.text || this.#judge === "chat") return;
    if (this.#judge === "embedded") this.#show({ aside: t("forecast-waiting") });
    const { signal } = (this.#wanted = new AbortController());
    setTimeout(async () => {
      if (!signal.aborted) await this.#findJudge();
      if (signal.aborted) return;
      if (this.#judge === "embedded") this.ask();
      else this.#rest();
    }, PAUSE_MS);
  }

  /** Asks the judge at once. */
  ask() {
    this.#wanted.abort();
    const { signal } = (this.#wanted = new AbortController());
    this.#show({ aside: t("forecast-waiting") });
    this.#queue = this.#queue.then(() => this.#read(signal));
  }

  /** Asks nothing more about this action, which is being sent. */
  stop() {
    this.#wanted.abort();
    if (!this.#answer.hasChildNodes()) this.#rest();
  }

  /** @param {AbortSignal} wanted */
  async #read(wanted) {
    if (wanted.aborted || this.#session.view.scene.type !== "skirmish") return;
    const [{ path, signal }, body] = [this.#session, this.#action()];
    try {
      const reading = await api.post("/campaigns/{id}/reading", { path, body, signal });
      if (wanted.aborted) return;
      // The stage is about to follow the reading to its target, which is no new action.
      this.#subject = this.#subjectOf({ ...body, target: reading.target });
      this.#show({ answer: worded(reading) });
      this.#onReading(reading);
    } catch (error) {
      if (wanted.aborted) return;
      // A reading is a courtesy. If anything else is wrong, striking says what.
      if (error instanceof ApiError && error.code === "wrong_language") this.#show({ answer: warning(error.message) });
      else if (this.#judge === "chat") this.#show({ answer: t("forecast-failed"), offersCheck: true });
      else this.#rest();
    }
  }

  /** Another tab may have chosen a chat server, so this is asked before each reading that the player did not ask for. */
  async #findJudge() {
    const status = await api.get("/status", { signal: this.#session.signal }).catch(() => null);
    if (status?.judge.name === "chat") this.#judge = "chat";
    else this.#judge = status?.judge.state === "ready" ? "embedded" : "absent";
  }

  /** @param {Action} action */
  #subjectOf({ target, text, friend }) {
    return JSON.stringify([this.#session.campaign.turn, target, text, friend]);
  }

  #rest() {
    if (!this.#action().text) this.#show({ aside: this.#hints.join(" ") });
    else this.#show(this.#judge === "chat" ? { aside: t("forecast-offer"), offersCheck: true } : {});
  }

  /** @param {{ answer?: Child, aside?: string, offersCheck?: boolean }} line */
  #show({ answer, aside, offersCheck = false }) {
    const { element } = this;
    // Within a turn it never shrinks, so that the buttons below it keep still.
    if (element.offsetHeight && this.#action().text) element.style.minHeight = `${element.offsetHeight}px`;
    if (!offersCheck && document.activeElement === this.#check)
      element.closest("form")?.querySelector("textarea")?.focus();
    this.#check.hidden = !offersCheck;
    fill(this.#answer, answer);
    fill(this.#aside, aside);
  }
}

/** @param {Reading} reading */
function worded({ aim, works, text, notes, warnings }) {
  return [
    h("strong", { class: works ? aimTone(aim) : null }, works ? aimIcon(aim) : icon("barred"), text),
    notes.map((note) => [" ", note]),
    warnings.map((text) => [" ", warning(text)]),
  ];
}

/** @param {string} text */
function warning(text) {
  return h("span.warning", icon("warning"), text);
}
