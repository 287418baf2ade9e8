// Labelled inputs that give their value as the API takes it.

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { checkbox, field, select } from "../ui/controls.js";

/**
 * @template T
 * @typedef {{ element: HTMLElement, value: () => T }} Input
 */

/**
 * Inputs for some of a request's fields. `tsc` would let a stray one pass once they are spread into the request.
 * @template Request
 * @typedef {{ [Field in keyof Request]?: Input<Request[Field]> }} InputsFor
 */

/**
 * @param {string} label
 * @param {number} value
 * @param {{ min?: number, max?: number, step?: number | "any" }} [bounds]
 * @returns {Input<number>}
 */
export function numberInput(label, value, bounds = {}) {
  const input = h("input", { type: "number", required: true, value, min: 0, max: 2 ** 31 - 1, ...bounds });
  return { element: field(label, input), value: () => input.valueAsNumber };
}

/**
 * Numbers with commas or spaces between them.
 * @param {string} label
 * @param {string} value
 * @param {{ whole?: boolean }} [kind]
 * @returns {Input<number[]>}
 */
export function numbersInput(label, value, { whole = false } = {}) {
  const number = whole ? String.raw`\d{1,9}` : String.raw`-?(\d+(\.\d+)?|\.\d+)`;
  const title = t(whole ? "input-whole-numbers-hint" : "input-numbers-hint");
  const input = h("input", { value, pattern: `[, ]*(${number}([, ]+|$))*`, title });
  return { element: field(label, input), value: () => input.value.split(/[, ]+/).filter(Boolean).map(Number) };
}

/**
 * @param {string} label
 * @param {string} value
 * @param {number} [rows] Makes it a wide box of this many lines.
 * @returns {Input<string>}
 */
export function textInput(label, value, rows) {
  const input = rows ? h("textarea", { rows }, value) : h("input", { value });
  const element = field(label, input);
  element.classList.toggle("wide", Boolean(rows));
  return { element, value: () => input.value };
}

/**
 * @template {string} Name
 * @param {string} label
 * @param {Name[]} names The first is chosen.
 * @param {(name: Name) => string} wordFor
 * @returns {Input<Name> & { offer: (names: Name[]) => void }} `offer` changes the names, and keeps the choice.
 */
export function choiceInput(label, names, wordFor) {
  const input = select([]);
  /** @param {Name[]} offered */
  const offer = (offered) => {
    const chosen = input.value;
    names = offered;
    input.replaceChildren(...names.map((name) => new Option(wordFor(name), name, false, name === chosen)));
  };
  offer(names);
  return { element: field(label, input), value: () => names[input.selectedIndex], offer };
}

/**
 * @param {string} label
 * @returns {Input<boolean>}
 */
export function flagInput(label) {
  const element = checkbox(label, {});
  return { element, value: () => element.querySelector(":checked") !== null };
}

/**
 * Each input's value under its key.
 * @template {Record<string, Input<unknown>>} Inputs
 * @param {Inputs} inputs
 */
export function valuesOf(inputs) {
  const values = Object.entries(inputs).map(([key, input]) => [key, input.value()]);
  return /** @type {{ [Key in keyof Inputs]: ReturnType<Inputs[Key]["value"]> }} */ (Object.fromEntries(values));
}

/** @param {...Record<string, Input<unknown>>} groups */
export const elementsOf = (...groups) => groups.flatMap((group) => Object.values(group)).map((input) => input.element);
