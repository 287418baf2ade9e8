import { fill, focusWithin, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { preference, setPreference } from "../lib/preferences.js";
import { showFailure } from "../models/failure.js";
import { field } from "../ui/controls.js";
import { action } from "../ui/feedback.js";
import { Recorder } from "./recorder.js";

/** @typedef {{ audio: Blob } | { typed: string }} Answer */

/**
 * Takes one answer, spoken or typed. Whatever `onAnswer` throws is shown, and the player can try again.
 * @param {object} options
 * @param {string} options.lang
 * @param {AbortSignal} options.signal
 * @param {(answer: Answer) => Promise<void>} options.onAnswer
 * @param {{ text: string }} [options.draft] Holds what has been typed, for a control that is drawn again.
 */
export function speakControl({ lang, signal, onAnswer, draft = { text: "" } }) {
  const root = h("div.speak.stack");
  const errors = h("div.stack");

  const recorder = () => {
    const onError = (/** @type {unknown} */ error) => showFailure(error, errors, signal);
    return new Recorder({ onStart: () => fill(errors), onTake: (audio) => onAnswer({ audio }), onError }, signal)
      .element;
  };

  const typewriter = () => {
    const input = h("input", { lang, dir: "auto", autofocus: true, autocomplete: "off", spellcheck: "false" });
    input.value = draft.text;
    input.oninput = () => (draft.text = input.value);
    return h(
      "form.typed-answer",
      { onsubmit: action(() => (input.value.trim() ? onAnswer({ typed: input.value }) : input.focus()), errors) },
      field(t("answer-label"), input),
      h("button.primary", t("answer-submit")),
    );
  };

  const draw = () => {
    const typing = preference("typeAnswers");
    const swap = h(
      "button.quiet.small",
      { type: "button", onclick },
      t(typing ? "answer-speak-instead" : "answer-type-instead"),
    );
    errors.replaceChildren();
    fill(root, typing ? typewriter() : recorder(), errors, swap);
  };

  const onclick = () => {
    setPreference("typeAnswers", !preference("typeAnswers"));
    draw();
    focusWithin(root);
  };

  draw();
  return root;
}
