// A chapter's conversation: understand the question, choose an answer, then write it or say it.

import { fill, focusWithin, h } from "../../lib/dom.js";
import { languageName } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { play } from "../../lib/sounds.js";
import { readingHint, storyName, storyText } from "../../reading/story-text.js";
import { speechFeedback } from "../../speech/feedback.js";
import { stopPlayback } from "../../speech/playback.js";
import { speakControl } from "../../speech/speak.js";
import { action, announce, notice, openDialog } from "../../ui/feedback.js";
import { icon } from "../../ui/icons.js";
import { answerLines } from "../duel/cards.js";
import { stakeList } from "./fork.js";

/** @import { Reply, Talk } from "../../api/types.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Session } from "../session.js" */

/** @type {WeakMap<Session, Conversation>} */
const open = new WeakMap();

/**
 * @param {Session} session
 * @param {Talk} talk
 */
export function talkButton(session, talk) {
  const onclick = () => open.set(session, new Conversation(session, talk));
  return h("button.talk-opener", { type: "button", onclick }, t("talk-open", { person: talk.person_label }));
}

/**
 * Shows how a reply was taken, before the turn's other events, unless the player has walked away.
 * @param {Session} session
 * @param {Reply} reply
 */
export async function showSaid(session, reply) {
  await open.get(session)?.show(reply);
}

class Conversation {
  #session;
  #talk;
  #dialog;
  #body = h("div.stack");
  #laid = new AbortController();
  #draft = { text: "" };
  /** @type {{ typed: boolean, take?: Blob }} */
  #sent = { typed: true };

  /**
   * @param {Session} session
   * @param {Talk} talk
   */
  constructor(session, talk) {
    this.#session = session;
    this.#talk = talk;
    this.#dialog = openDialog(storyName(talk.person), this.#body);
    this.#dialog.classList.add("talk");
    const update = () => this.#update();
    session.addEventListener("change", update);
    this.#dialog.addEventListener("close", () => {
      session.removeEventListener("change", update);
      this.#laid.abort();
      stopPlayback();
    });
    this.#ask();
  }

  /** @param {Reply} reply */
  async show({ said, assessment }) {
    if (said && assessment && this.#dialog.open) {
      const { text, reading, rating, understood } = said;
      const card = { text, lang: this.#session.campaign.lang, romanisation: reading };
      const verdict = understood ? t("talk-understood", { person: this.#talk.person_label }) : t("talk-not-understood");
      this.#draft = { text: "" };
      if (understood) play("pick");
      announce(verdict);
      await new Promise((resolve) => {
        this.#dialog.addEventListener("close", resolve);
        this.#lay((signal) => [
          this.#question(),
          notice(understood ? "good" : "info", verdict),
          speechFeedback(card, { ...assessment, ...this.#sent, rating }, signal).result,
          h("button.primary", { autofocus: true, onclick: resolve }, t(understood ? "talk-next" : "talk-again")),
        ]);
      });
    }
    if (!this.#current()) this.#dialog.close();
  }

  /** Another tab may have ended it, left the town, or come to the next chapter's. */
  #current() {
    const { scene } = this.#session.view;
    const talk = scene.type === "map" ? scene.town?.talk : null;
    return talk?.person === this.#talk.person ? talk : null;
  }

  #update() {
    const talk = this.#current();
    if (!talk) return this.#dialog.close();
    if (talk.number !== this.#talk.number) this.#draft = { text: "" };
    this.#talk = talk;
    if (talk.puzzled) announce(t("talk-missed"));
    this.#ask();
  }

  #ask() {
    const { chosen } = this.#talk;
    this.#lay((signal) => (chosen === null ? this.#choice() : this.#phrase(chosen, signal)));
  }

  /** @param {(signal: AbortSignal) => Child} draw */
  #lay(draw) {
    this.#laid.abort();
    this.#laid = new AbortController();
    stopPlayback();
    fill(this.#body, draw(AbortSignal.any([this.#session.signal, this.#laid.signal])));
    focusWithin(this.#body);
  }

  #question() {
    const { number, count, question } = this.#talk;
    return [h("small", t("talk-progress", { number, count })), h("p.story.question", storyText(question))];
  }

  #choice() {
    const { number, meeting, puzzled, replies, stakes, choosing_is_enough } = this.#talk;
    const choices = replies.map(({ meaning, missed }, reply) =>
      h(
        "button",
        { type: "button", disabled: missed, onclick: action(() => this.#session.runErrand({ type: "reply", reply })) },
        meaning,
        missed && h("small", t("talk-missed")),
      ),
    );
    const happening = puzzled ?? (number === 1 && meeting);
    return [
      happening && h("p.happening", storyText(happening)),
      this.#question(),
      readingHint(),
      h("h3", t("talk-choose")),
      h("div.replies", { role: "group", "aria-label": t("talk-choose") }, choices),
      choosing_is_enough && h("small", t("talk-choosing-is-enough", { language: this.#language })),
      stakes.length > 0 && h("div.boons", h("small", t("talk-reward")), stakeList(stakes)),
    ];
  }

  /**
   * @param {number} chosen
   * @param {AbortSignal} signal
   */
  #phrase(chosen, signal) {
    const [session, { replies, phrase }] = [this.#session, this.#talk];
    const { lang } = session.campaign;
    const { meaning } = replies[chosen];
    const reveal = action(() => session.runErrand({ type: "reveal" }));
    const speak = speakControl({
      lang,
      signal,
      draft: this.#draft,
      onAnswer: (answer) => {
        this.#sent = "audio" in answer ? { typed: false, take: answer.audio } : { typed: true };
        return session.sayReply(answer);
      },
    });
    return [
      this.#question(),
      h(
        "div.stack.saying",
        meaning !== phrase?.text && h("p.meaning", meaning),
        h("p", t("talk-say", { language: this.#language })),
        phrase && answerLines({ text: phrase.text, lang, romanisation: phrase.reading }),
        speak,
        h(
          "div.row.centred",
          !phrase && h("button.small", { type: "button", onclick: reveal }, icon("eye"), t("talk-show")),
          h("button.quiet.small", { onclick: () => this.#lay(() => this.#choice()) }, t("talk-other-reply")),
        ),
        h("small", t("talk-free")),
      ),
    ];
  }

  get #language() {
    return languageName(this.#session.campaign.lang);
  }
}
