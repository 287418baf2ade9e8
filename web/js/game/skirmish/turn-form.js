import { api } from "../../api/client.js";
import { fill, h, redraw } from "../../lib/dom.js";
import { percent } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { showFailure } from "../../models/failure.js";
import { action } from "../../ui/feedback.js";
import { icon } from "../../ui/icons.js";
import { itemArt } from "../art.js";
import { choiceButton } from "../widgets.js";
import { ActionBox } from "./action-box.js";

/** @import { Hero, Skirmish } from "../../api/types.js" */
/** @import { Session } from "../session.js" */

/** Where the acting hero takes their turn: a written action, or one of the plain moves. */
export class TurnForm {
  #session;
  #prompt = h("div.stack.prompt");
  #moves = h("div.row");
  #ideas = h("ul.ideas.plain", { lang: "en" });
  #errors = h("div.stack");
  #turnBegan = performance.now();
  #turn = -1;

  /**
   * @param {Session} session
   * @param {() => number} target
   */
  constructor(session, target) {
    const isFirstAction = session.view.mode.type === "campaign" && session.view.figures.written_actions === 0;
    this.#session = session;
    this.actionBox = new ActionBox(session.campaign.lang, (text) =>
      api.post("/campaigns/{id}/draft", { path: session.path, body: { target: target(), text } }),
    );
    this.element = h(
      "form.panel.turn-form",
      { onsubmit: action(() => this.#strike(target()), this.#errors) },
      this.#prompt,
      this.actionBox.element,
      this.#errors,
      this.#moves,
      h("details", { open: isFirstAction }, h("summary", t("turn-ideas")), this.#ideas),
    );
  }

  /** @param {Skirmish} skirmish */
  update(skirmish) {
    const { campaign, view } = this.#session;
    if (this.#turn === campaign.turn) return;
    [this.#turn, this.#turnBegan] = [campaign.turn, performance.now()];
    const hero = view.party[skirmish.acting];
    fill(this.#prompt, this.#promptFor(hero, skirmish));
    redraw(this.#moves, this.#movesFor(skirmish));
    fill(this.#ideas, ...skirmish.examples.map((example) => h("li", this.#ideaButton(example))));
    this.#errors.replaceChildren();
    this.actionBox.refresh();
  }

  /** @param {number} target */
  async #strike(target) {
    const answer_ms = Math.round(performance.now() - this.#turnBegan);
    await this.#session
      .strike({ target, text: this.actionBox.input.value, answer_ms })
      .catch((error) => showFailure(error, this.#errors, this.#session.signal));
  }

  /**
   * @param {Hero} hero
   * @param {Skirmish} skirmish
   */
  #promptFor(hero, { tip, due_words, quick_seconds }) {
    const { lang } = this.#session.campaign;
    return [
      h(
        "div.row",
        h("label", { for: this.actionBox.input.id }, t("turn-prompt", { name: hero.name })),
        hero.gear.map((item) => h("span.carried", { title: item.effects.join(" ") }, itemArt(item.icon), item.name)),
      ),
      tip && h("p.tip", tip),
      due_words.length > 0 &&
        h("p.row", h("small", t("turn-due-words")), ...due_words.map((word) => h("span.tag.emerald", { lang }, word))),
      quick_seconds !== null &&
        h(
          "small.fuse",
          { style: { "--seconds": `${quick_seconds}s` } },
          t("turn-quick-bonus", { seconds: quick_seconds }),
        ),
    ];
  }

  /** @param {Skirmish} skirmish */
  #movesFor({ defend, flee_percent, acting }) {
    const session = this.#session;
    const potions = new Map(session.view.pack.filter((item) => item.kind === "potion").map((item) => [item.id, item]));
    return [
      h("button.primary", icon("sword"), t("turn-strike"), h("kbd", { "aria-hidden": true }, t("key-enter"))),
      choiceButton(session, { type: "defend" }, [icon("shield"), t("turn-defend")], { title: defend }),
      [...potions.values()].map(({ id, name, icon, effects }) =>
        choiceButton(session, { type: "drink", item: id, hero: acting }, [itemArt(icon), name], {
          class: "quiet small",
          title: effects.join(" "),
        }),
      ),
      choiceButton(session, { type: "flee" }, t("turn-flee", { chance: percent(flee_percent / 100) }), {
        class: "quiet small",
      }),
    ];
  }

  /** @param {string} example */
  #ideaButton(example) {
    const onclick = () => {
      this.actionBox.write(example);
      this.actionBox.input.focus();
    };
    return h("button.quiet.small", { type: "button", onclick }, example);
  }
}
