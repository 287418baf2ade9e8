import { languageName } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { toast } from "../ui/feedback.js";

const LEARNER_PACE = 0.85;

const player = new Audio();

// Browsers load their voices lazily, on the first request for them.
speechSynthesis.getVoices();

export function stopPlayback() {
  player.pause();
  speechSynthesis.cancel();
  URL.revokeObjectURL(player.src);
}

/**
 * Plays a card's own recording. If `audioUrl` has none (204), reads the card in the browser's voice.
 * @param {{ text: string, lang: string, audioUrl?: string | null }} phrase
 */
export async function playModel({ text, lang, audioUrl }) {
  const recording = audioUrl ? await fetch(audioUrl).catch(() => null) : null;
  if (recording?.status === 200) return playRecording(await recording.blob());
  stopPlayback();
  const voice = voiceFor(lang);
  if (!voice) return toast(t("listen-no-voice", { language: languageName(lang) }), "warn");
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang, rate: LEARNER_PACE }));
}

/** @param {Blob} recording */
export function playRecording(recording) {
  stopPlayback();
  player.src = URL.createObjectURL(recording);
  player.play().catch((error) => error.name === "AbortError" || toast(t("listen-unplayable"), "warn"));
}

/**
 * A voice for the language, on this machine if there is one.
 * @param {string} lang
 */
function voiceFor(lang) {
  const wanted = languageOf(lang);
  const voices = speechSynthesis.getVoices().filter((voice) => wanted && languageOf(voice.lang) === wanted);
  return voices.find((voice) => voice.localService) ?? voices[0];
}

/**
 * The language that a tag names. Some systems label a voice `pt_BR` or `zh_CN_#Hans`, and some with no tag at all.
 * @param {string} tag
 */
function languageOf(tag) {
  try {
    return new Intl.Locale(tag.replace(/_#.*/, "").replaceAll("_", "-")).language;
  } catch {
    return null;
  }
}
