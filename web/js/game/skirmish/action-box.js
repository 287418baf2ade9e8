import { fill, h, uniqueId } from "../../lib/dom.js";
import { signedPercent, ungrouped } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { markedWords } from "../widgets.js";

/** @import { Draft, Piece } from "../../api/types.js" */

const DEBOUNCE_MS = 80;
/** Safari ends a composition before the Enter that confirms it, and marks that key only by this code. */
const IME_KEY_CODE = 229;
const UNSPACED = /^[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]/u;

/**
 * The box in which an action is written. A textarea cannot colour words, so its text is transparent and a copy
 * beneath it shows through, marked as the server says.
 */
export class ActionBox {
  #mirror = h("div", { "aria-hidden": true, dir: "auto" });
  #tally = h("p.tally", { id: uniqueId() });
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #fetchDraft;
  #onDraft;
  #onChange;

  /**
   * @param {string} lang
   * @param {(text: string) => Promise<Draft>} fetchDraft
   * @param {(draft: Draft) => void} onDraft Told of each draft that is of the text in the box.
   * @param {() => void} onChange Told at once when the text, or what it is aimed at, may have changed.
   */
  constructor(lang, fetchDraft, onDraft, onChange) {
    this.#onChange = onChange;
    this.#onDraft = onDraft;
    this.#fetchDraft = fetchDraft;
    this.input = h("textarea", {
      id: uniqueId(),
      rows: 2,
      dir: "auto",
      autofocus: true,
      spellcheck: "false",
      enterkeyhint: "send",
      placeholder: t("action-placeholder"),
      "aria-describedby": this.#tally.id,
      oninput: () => this.refresh(),
      onkeydown: submitOnEnter,
    });
    this.element = h("div", h("div.action-box", { lang }, this.#mirror, this.input), this.#tally);
  }

  /** @param {string} text */
  write(text) {
    this.input.value = text;
    this.input.dispatchEvent(new Event("input"));
  }

  /**
   * Puts a word where the caret is, and the keyboard after it.
   * @param {string} word
   */
  insert(word) {
    const gap = UNSPACED.test(word) ? "" : " ";
    const { value, selectionStart, selectionEnd } = this.input;
    const lead = /\S$/.test(value.slice(0, selectionStart)) ? gap : "";
    this.input.setRangeText(lead + word + gap, selectionStart, selectionEnd, "end");
    this.input.dispatchEvent(new Event("input"));
    this.input.focus();
  }

  /**
   * Takes out an action that has been played, and leaves whatever was typed while it was judged.
   * @param {string} action
   */
  remove(action) {
    const text = this.input.value.trimStart();
    if (text.startsWith(action)) this.input.value = text.slice(action.length).trimStart();
    clearTimeout(this.#timer);
    this.#paint([{ text: this.input.value, mark: "plain" }]);
    this.#onChange();
  }

  /** Marks the text again. The server also takes this as its cue to judge ahead. */
  refresh() {
    const text = this.input.value;
    this.#paint(carryMarks(this.#pieces, text));
    this.#onChange();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      // Marks are a courtesy. If anything is wrong, striking says what.
      const draft = await this.#fetchDraft(text).catch(() => null);
      if (!draft || text !== this.input.value) return;
      this.#mark(draft);
      this.#onDraft(draft);
    }, DEBOUNCE_MS);
  }

  /** @param {Draft} draft */
  #mark({ words, length, focus, bonus }) {
    this.#paint(carryMarks(words.pieces, this.input.value));
    this.input.ariaInvalid = String(length > focus);
    fill(
      this.#tally,
      h("span.word-new", t("action-new-words", { words: words.new })),
      words.worn > 0 && h("span.word-worn", t("action-worn-words", { words: words.worn })),
      words.deck > 0 && h("span.word-deck", t("action-deck-words", { words: words.deck })),
      bonus !== 0 && h("strong.damage-bonus", t("action-bonus", { change: signedPercent(bonus) })),
      h(
        "span.focus-count",
        { class: length > focus ? "over" : null },
        t(length > focus ? "action-too-long" : "action-length", { length: ungrouped(length), focus: ungrouped(focus) }),
      ),
    );
  }

  /** @param {Piece[]} pieces */
  #paint(pieces) {
    this.#pieces = pieces;
    // The closing space gives a last empty line its height.
    fill(this.#mirror, markedWords(pieces), " ");
  }
}

/**
 * Keeps the marks on the unchanged start and end of a text, so that nothing flickers while fresh ones are fetched.
 * @param {Piece[]} pieces
 * @param {string} text
 * @returns {Piece[]}
 */
function carryMarks(pieces, text) {
  let [first, last, middle] = [0, pieces.length, text];
  while (first < last && middle.startsWith(pieces[first].text)) middle = middle.slice(pieces[first++].text.length);
  while (first < last && middle.endsWith(pieces[last - 1].text)) {
    middle = middle.slice(0, middle.length - pieces[--last].text.length);
  }
  return [...pieces.slice(0, first), { text: middle, mark: "plain" }, ...pieces.slice(last)];
}

/** @param {KeyboardEvent} event */
export function submitOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === IME_KEY_CODE) return;
  event.preventDefault();
  /** @type {HTMLTextAreaElement} */ (event.target).form?.requestSubmit();
}
