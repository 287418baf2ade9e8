// Labelled inputs that give their value as the API takes it.

import { h } from "../lib/dom.js";
import { titled } from "../lib/format.js";
import { checkbox, field, select } from "../ui/controls.js";

/**
 * @template T
 * @typedef {{ element: HTMLElement, value: () => T }} Input
 */

/**
 * @param {string} label
 * @param {number} value
 * @param {{ min?: number, max?: number, step?: number | "any" }} [bounds]
 * @returns {Input<number>}
 */
export function numberInput(label, value, bounds = {}) {
  const input = h("input", { type: "number", required: true, value, min: 0, ...bounds });
  return { element: field(label, input), value: () => input.valueAsNumber };
}

/**
 * Numbers with commas or spaces between them.
 * @param {string} label
 * @param {string} value
 * @returns {Input<number[]>}
 */
export function numbersInput(label, value) {
  const pattern = String.raw`[, ]*(-?(\d+(\.\d+)?|\.\d+)([, ]+|$))*`;
  const input = h("input", { value, pattern, title: "Put commas between the numbers." });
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
 * @param {string} label
 * @param {string[]} names The first is chosen.
 * @returns {Input<string> & { offer: (names: string[]) => void }} `offer` changes the names, and keeps the choice.
 */
export function choiceInput(label, names) {
  const input = select([]);
  /** @param {string[]} names */
  const offer = (names) => {
    const chosen = input.value;
    input.replaceChildren(...names.map((name) => new Option(titled(name), name, false, name === chosen)));
  };
  offer(names);
  return { element: field(label, input), value: () => input.value, offer };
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
 * @param {Record<string, Input<unknown>>} inputs
 * @returns {Record<string, any>} Each one's value under its key.
 */
export const valuesOf = (inputs) =>
  Object.fromEntries(Object.entries(inputs).map(([key, input]) => [key, input.value()]));

/** @param {...Record<string, Input<unknown>>} groups */
export const elementsOf = (...groups) => groups.flatMap(Object.values).map((input) => input.element);
