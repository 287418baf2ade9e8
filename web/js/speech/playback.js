import { languageName } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { toast } from "../ui/feedback.js";
import { voiceFor } from "./voices.js";

/** @typedef {{ text: string, lang: string, audioUrl?: string | null }} Phrase `audioUrl` may have no recording (204). */

const LEARNER_PACE = 0.85;

const player = new Audio();
const starts = new EventTarget();
/** Aborted by a stop, so that a sound that was still on its way stays silent. */
let playing = new AbortController();

/**
 * Calls `listener` whenever something is about to be played.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onPlayback(listener, signal) {
  starts.addEventListener("start", listener, { signal });
}

export function stopPlayback() {
  playing.abort();
  player.pause();
  speechSynthesis.cancel();
  URL.revokeObjectURL(player.src);
}

/**
 * Whether {@link playModel} has anything to play.
 * @param {Omit<Phrase, "text">} phrase
 */
export async function hasModel({ lang, audioUrl }) {
  return Boolean((await voiceFor(lang)) ?? (await fetchRecording(audioUrl)));
}

/**
 * Plays a card's own recording, or else reads the card in the browser's voice.
 * @param {Phrase} phrase
 */
export async function playModel({ text, lang, audioUrl }) {
  const stopped = startPlayback();
  const recording = await fetchRecording(audioUrl);
  const voice = recording ? undefined : await voiceFor(lang);
  if (stopped.aborted) return;
  if (recording) playRecording(recording);
  else if (voice) readAloud(text, voice);
  else toast(t("listen-no-voice", { language: languageName(lang) }), "warn");
}

/** @param {Blob} recording */
export function playRecording(recording) {
  startPlayback();
  player.src = URL.createObjectURL(recording);
  player.play().catch((error) => error.name === "AbortError" || toast(t("listen-unplayable"), "warn"));
}

function startPlayback() {
  stopPlayback();
  starts.dispatchEvent(new Event("start"));
  playing = new AbortController();
  return playing.signal;
}

/** @param {Phrase["audioUrl"]} url */
async function fetchRecording(url) {
  const response = url ? await fetch(url).catch(() => null) : null;
  return response?.status === 200 ? response.blob() : null;
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
function readAloud(text, voice) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: LEARNER_PACE });
  utterance.onerror = ({ error }) => {
    if (error !== "canceled" && error !== "interrupted") toast(t("listen-voice-failed", { voice: voice.name }), "warn");
  };
  speechSynthesis.speak(utterance);
}
