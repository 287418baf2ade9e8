import { fill, h } from "../lib/dom.js";
import { errorNotice, notice, openDialog } from "../ui/feedback.js";
import { playRecording } from "./playback.js";
import { Recorder } from "./recorder.js";

/** Verdicts by the level of a take's loudest moment, from the quietest up. */
const VERDICTS = /** @type {const} */ ([
  [
    0.002,
    "error",
    "Nothing was heard. Check that the microphone is not muted, and that the browser uses the right one.",
  ],
  [0.02, "warn", "That was very quiet. Move closer, or raise the input volume in your system's sound settings."],
  [0.5, "good", "Loud and clear. Your microphone is ready."],
  [Infinity, "warn", "That was loud enough to distort. Move back a little, or lower the input volume."],
]);

/** A button that lets the player try the microphone with nothing at stake. */
export function microphoneCheckButton() {
  return h("button.small", { type: "button", onclick: openCheck }, "Check the microphone");
}

function openCheck() {
  const closed = new AbortController();
  const result = h("div.stack");
  const recorder = new Recorder(
    {
      onStart: () => fill(result),
      onTake: async (take, peak) => fill(result, verdict(take, peak)),
      onError: (error) => fill(result, errorNotice(error)),
    },
    closed.signal,
  );
  const intro = h("p", "Say a few words in your usual voice. They stay in this page.");
  openDialog("Microphone check", intro, recorder.element, result).addEventListener("close", () => closed.abort());
}

/**
 * @param {Blob} take
 * @param {number} peak
 */
function verdict(take, peak) {
  const [, kind, text] = VERDICTS.find(([below]) => peak < below) ?? VERDICTS[0];
  const replay = h("button.small", { type: "button", onclick: () => playRecording(take) }, "Hear it back");
  return notice(kind, h("p", { role: "status" }, text), replay);
}
