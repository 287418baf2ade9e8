import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";

/** @import { Hero, Reading } from "../../api/types.js" */

/** Shows whom an action would heal or protect, and lets the player pick another hero. */
export class FriendPicker {
  #select;
  /** The hero's place in the party, once the player has picked one. @type {number | null} */
  picked = null;

  /**
   * @param {Hero[]} party
   * @param {() => void} onPick
   */
  constructor(party, onPick) {
    const onchange = () => {
      this.picked = this.#select.selectedIndex;
      onPick();
    };
    this.#select = h("select", { onchange }, ...party.map(({ name }) => h("option", name)));
    const label = h("label", t("forecast-friend"), this.#select);
    this.element = h("div.friend-picker", { hidden: true }, label);
  }

  /** @param {Reading | null} reading None while the action has not been read. A pick then stays in view. */
  show(reading) {
    const helps = reading ? ["heal", "protect"].includes(reading.aim) : this.picked !== null;
    const friend = reading?.friend ?? this.picked;
    this.element.hidden = !helps || this.#select.length === 1;
    this.#select.selectedIndex = friend ?? -1;
  }
}
