import { execFileSync } from "node:child_process";

const HEADER_BYTES = 44;
const SAMPLE_RATE = 22_050;

/**
 * A WAV file in which eSpeak says an English phrase.
 * @param {string} phrase It may hold SSML.
 * @param {number} [delay] Seconds of silence before it, since eSpeak drops a pause that comes first.
 */
export function synthesise(phrase, delay = 0.3) {
  const spoken = execFileSync("espeak-ng", ["-m", "-v", "en-us", "-s", "140", "--stdout", `<speak>${phrase}</speak>`]);
  const silence = Buffer.alloc(2 * Math.round(delay * SAMPLE_RATE));
  const wav = Buffer.concat([spoken.subarray(0, HEADER_BYTES), silence, spoken.subarray(HEADER_BYTES)]);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(wav.length - HEADER_BYTES, HEADER_BYTES - 4);
  return wav;
}
