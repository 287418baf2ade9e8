/** @typedef {Pick<SpeechSynthesisVoice, "name" | "lang" | "localService" | "default">} Voice */

/** Apple's joke and robot voices, which it lists among the rest with nothing to mark them. */
const NOVELTIES = new Set(
  `Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Eddy, Flo, Fred, Good News, Grandma, Grandpa,
  Hysterical, Jester, Junior, Kathy, Organ, Pipe Organ, Ralph, Reed, Rocko, Sandy, Shelley, Superstar, Trinoids,
  Whisper, Wobble, Zarvox`.split(/,\s+/),
);
const FINE_QUALITY = /premium|enhanced|natural|neural/i;

/** @type {Record<string, string | undefined>} */
const SAME_SPEECH = { no: "nb", cmn: "zh", tl: "fil", "zh-HK": "yue", "zh-MO": "yue" };

/**
 * Those of `voices` that speak a language, the best model for a learner first.
 * @template {Voice} V
 * @param {V[]} voices
 * @param {string} lang
 */
export function rankVoices(voices, lang) {
  const wanted = parse(lang);
  if (!wanted) return [];
  const usualRegion = wanted.maximize().region;
  const candidates = voices.flatMap((voice) => {
    const locale = parse(voice.lang);
    if (!locale || speechOf(locale) !== speechOf(wanted)) return [];
    const meritsByWeight = [
      !isNovelty(voice),
      wanted.region !== undefined && locale.region === wanted.region,
      voice.localService,
      locale.maximize().region === usualRegion,
      FINE_QUALITY.test(voice.name),
      voice.default,
    ];
    return { voice, merit: meritsByWeight.reduce((sum, has) => 2 * sum + Number(has), 0) };
  });
  return candidates.sort((a, b) => b.merit - a.merit).map(({ voice }) => voice);
}

/**
 * Some systems label a voice `pt_BR` or `zh_CN_#Hans`, and some with no tag at all.
 * @param {string} tag
 */
function parse(tag) {
  try {
    return new Intl.Locale(tag.replace(/_#.*/, "").replaceAll("_", "-"));
  } catch {
    return null;
  }
}

/**
 * The language as it is spoken: Hong Kong's Chinese is Cantonese.
 * @param {Intl.Locale} locale
 */
function speechOf({ language, region }) {
  return SAME_SPEECH[`${language}-${region}`] ?? SAME_SPEECH[language] ?? language;
}

/**
 * Apple writes "Eddy (French (France))", and eSpeak names its variants "French+Demonic".
 * @param {Voice} voice
 */
function isNovelty({ name }) {
  return NOVELTIES.has(name.split(" (")[0]) || name.includes("+");
}
