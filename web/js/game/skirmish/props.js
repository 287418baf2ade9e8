import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { storyText } from "../../reading/story-text.js";
import { propArt } from "../art.js";
import { move, scatterShards } from "../effects.js";

/** @import { Prop } from "../../api/types.js" */

/** The things that lie on the stage. A picture writes its name, and a name can be tapped for its meaning. */
export class Props {
  #entries;

  /**
   * @param {Prop[]} props
   * @param {string} lang Of their names.
   * @param {((name: string) => void) | null} write None where the names have still to be translated.
   */
  constructor(props, lang, write) {
    const entry = (/** @type {Prop} */ { name, icon }) => {
      const [art, label] = [propArt(icon), t("prop-write", { prop: name })];
      const button =
        write && h("button", { type: "button", "aria-label": label, title: label, onclick: () => write(name) }, art);
      const state = h("small.state");
      const element = h("li.prop", button ?? art, h("p", h("span.name", { lang }, storyText(name)), state));
      return { element, art, button, state };
    };
    this.#entries = new Map(props.map((prop) => [prop.id, entry(prop)]));
    const elements = [...this.#entries.values()].map(({ element }) => element);
    this.element = props.length > 0 && h("ul.scenery.plain", { "aria-label": t("props-label") }, elements);
  }

  /** @param {Prop[]} props */
  update(props) {
    for (const { id, used } of props) this.#mark(id, used);
  }

  /** @param {string | null} chosen The prop that the action in the box would use. */
  light(chosen) {
    for (const [id, { element }] of this.#entries) element.classList.toggle("lit", id === chosen);
  }

  /** @param {string} id */
  spend(id) {
    const entry = this.#entries.get(id);
    if (!entry) return;
    move(entry.art, "hurl");
    scatterShards(entry.element, 12);
    this.#mark(id, true);
  }

  /**
   * @param {string} id
   * @param {boolean} isUsed
   */
  #mark(id, isUsed) {
    const entry = this.#entries.get(id);
    if (!entry) return;
    entry.element.classList.toggle("used", isUsed);
    if (entry.button) entry.button.disabled = isUsed;
    fill(entry.state, isUsed && t("prop-used"));
  }
}
