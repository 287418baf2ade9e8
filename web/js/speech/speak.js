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
 * @param {{ lang: string, signal: AbortSignal, onAnswer: (answer: Answer) => Promise<void> }} options
 */
export function speakControl({ lang, signal, onAnswer }) {
  const root = h("div.speak.stack");
  const errors = h("div.stack");

  const recorder = () => {
    const onError = (/** @type {unknown} */ error) => showFailure(error, errors, signal);
    return new Recorder({ onStart: () => fill(errors), onTake: (audio) => onAnswer({ audio }), onError }, signal)
      .element;
  };

  const typewriter = () => {
    const input = h("input", { lang, dir: "auto", autofocus: true, autocomplete: "off", spellcheck: "false" });
    return h(
      "form.typed-answer",
      { onsubmit: action(() => onAnswer({ typed: input.value }), errors) },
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
